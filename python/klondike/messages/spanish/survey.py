"""Batches, evaluations and surveys, with their files and their command."""

MESSAGES = {
    "item_fault": "elemento de índice {index}: {cause}",
    "strategy_fault": "reparto {deal}: la estrategia {fault}\nLa vista era {view}",
    "strategy_raised": "lanzó {kind}: {cause}",
    "strategy_returned": "devolvió {choice}: {cause}",
    "survey_rules": "robar {draw} {redeals}",
    "survey_unlimited": "sin límite de vueltas al mazo",
    "survey_no_redeals": "sin vueltas al mazo",
    "survey_redeals": "con {count:vuelta|vueltas} al mazo",
    "survey_no_return": "{rules} y sin retorno de las bases",
    "survey_origin": "{rules} (repartos de {origin})",
    "survey_report": "Repartos del {first} al {last}, {rules}: {counts}\n{share}",
    "survey_empty_report": "Ningún reparto, {rules}: {counts}\n{share}",
    "survey_certified": "{report}\nTodos los repartos sin solución están certificados.",
    "results_report": "Con las reglas «{rules}»: {counts}\n{share}",
    "share_counts": "{won} con solución, {lost} sin solución, {unknown} sin decidir",
    "share_none": "ninguna posición",
    "share_exact": "Tiene solución el {least:.2%} (intervalo del 95 %: de {low:.2%} a {high:.2%})",
    "share_range": (
        "Tiene solución entre el {least:.2%} y el {most:.2%} "
        "(intervalo del 95 %: de {low:.2%} a {high:.2%})"
    ),
    # The file.
    "survey_irregular": "{path} no es un archivo normal, así que no sirve para reanudar un sondeo",
    "survey_busy": "otro sondeo está escribiendo en {path}",
    "survey_column_taken": "{path} necesita una columna {name}: cambia el nombre de la tuya",
    "survey_changed": (
        "otro programa ha cambiado {path} durante el sondeo: "
        "repítelo para continuar desde lo que contiene ahora"
    ),
    "survey_fault": "{path}, línea {line}: {cause}",
    "survey_no_header": "no es un archivo de sondeo, que tiene las columnas {names}",
    "survey_long_line": "no es un archivo de sondeo, cuyas líneas son cortas",
    "survey_bad_row": "no es una fila de un sondeo: {text!r}",
    "survey_newer": "el formato de sondeo {version} necesita una versión más reciente de klondike",
    "survey_cells_gone": "una fila del formato {version} debe indicar foundation_return y source",
    "survey_other_deals": "el archivo es de «{found}», no de «{wanted}»",
    "survey_twice": "el reparto {deal} aparece dos veces",
    # The command.
    "survey_deals": "cuántos repartos se resuelven",
    "survey_start": "el número del primero (por defecto, 1)",
    "survey_output": "el archivo CSV donde se escribe, o desde el que se reanuda",
    "survey_certify": "comprueba el certificado de cada reparto sin solución, y lo hace constar",
    "survey_json": "escribe un objeto JSON",
    "survey_epilog": (
        "Sin --timeout ni --max-states, cada reparto dispone de 100 millones de estados."
    ),
    "survey_interrupted": "interrumpido",
    "survey_resumable": "interrumpido: repite la orden para continuar",
    "cluster_no_address": "--scheduler necesita una dirección, como tcp://HOST:8786",
    "cluster_no_dask": '--scheduler necesita Dask: ejecuta pip install "distributed"',
    "cluster_no_workers": "{address} aún no tiene trabajadores: esperando al primero",
    "cluster_failed": "el clúster de {address} ha fallado: {cause}",
}
