"""Reading and writing deals, positions and moves."""

MESSAGES = {
    # What a file may say: lower case, without accents, and with | between the choices.
    "words_position": "posicion|posiciones",
    "words_deal": "reparto|repartos",
    "words_heading": "reparto|partida|semilla|mano",
    "words_source": "fuente|programa",
    "words_total": "totales|suma",
    "words_rules": "reglas",
    "words_draw": "robo|robar",
    "words_redeals": "vueltas al mazo|vuelta al mazo|vueltas|vuelta",
    "words_foundation_return": "retorno de las bases|retorno",
    "words_yes": "si|con|verdadero",
    "words_no": "sin|falso",
    "words_one": "uno|una",
    "words_three": "tres",
    "words_or": "o|y",
    "words_unlimited": "ilimitadas|sin limite",
    "words_no_return": "sin retorno",
    # What counts as a mention of each rule: regular expressions for whole words.
    "words_about_draw": (
        "rob(?:[oa]s?|ar|an|ando|adas)|sac(?:a|ar|ando)|(?:[13]|una|tres) (?:sola )?cartas?|"
        "de (?:[13]|un[oa]|tres) en"
    ),
    "words_about_redeals": (
        "vueltas?|pasadas|(?:1|una|sola|unica) pasada|pases?|recicl\\w*|ilimitad\\w*"
    ),
    "words_about_foundation_return": "retornos?|devolver|bajar de las bases",
    # What we say.
    "read_at_line": "línea {line}: {what}",
    "read_through": "{what} (el bloque termina en la línea {last})",
    "read_nothing": "el texto no contiene ningún reparto",
    "read_several": (
        "hay varios repartos (uno en la línea {first} y otro en la {second}): deja uno, o usa "
        "'klondike solve' (read_each en Python)"
    ),
    "read_unknown": "{text} no es un reparto en ningún formato conocido: {formats}",
    "read_newer": "la versión {version} del formato necesita un klondike más reciente",
    "read_too_large": "el texto ocupa más de {mebibytes} MiB",
    "read_long_line": "la línea ocupa más de {mebibytes} MiB",
    "read_not_text": (
        "esto no es texto plano, sino quizá una hoja de cálculo, un archivo comprimido o una "
        "imagen: guárdalo como texto o CSV"
    ),
    "read_not_a_card": "{text} no es una carta",
    "read_hidden_card": (
        "hay cartas ocultas, y una posición necesita todas las cartas: 'klondike advise' sí "
        "acepta cartas sin ver"
    ),
    "read_spanish_suits": "los palos se leen en español: T es tréboles, C corazones y P picas",
    "read_few_cards": "hay {count} de las 52 cartas",
    "read_many_cards": "hay {count} cartas y deben ser 52",
    "read_foundation_order": "una base lleva todas sus cartas desde el As, no {text}",
    "read_pile_missing": "falta el montón {number}",
    "read_down_on_up": "en la columna {column} hay una carta boca abajo sobre otra boca arriba",
    "read_as_fresh": (
        "hay cartas marcadas del lado equivocado: se lee como un reparto nuevo, solo con la última "
        "de cada columna boca arriba"
    ),
    "read_as_written": (
        "parece un reparto nuevo, pero hay una carta tapada boca arriba: se lee tal cual"
    ),
    "read_lost_zero": (
        "hay {count} dígitos y deben ser 156 (las hojas de cálculo quitan el 0 inicial)"
    ),
    "read_rounded": "una hoja de cálculo redondeó los dígitos a {text}: guárdalos como texto",
    "read_bad_code": "la carta {place} es {code}: el valor va de 01 a 13, y el palo de 1 a 4",
    "read_bad_number": "{text} no es un número de reparto",
    "source_range": "los números de {source} van de {low} a {high}",
    "source_has_no_kinds": "el reparto es el de ese programa, así que no admite ningún tipo",
    "source_random": "con -1, Klondike-Solver reparte al azar: no es un número de reparto",
    "read_bad_row": (
        "esta fila, que llega hasta la línea {last}, no se puede dividir en celdas: revisa sus "
        "comillas"
    ),
    "read_no_cell": "a esta fila le falta el reparto",
    "read_several_cells": (
        "hay varios repartos juntos: pon un encabezado con una columna 'posición'"
    ),
    "read_deal_in_comment": "este comentario contiene un reparto, que no se lee",
    "read_rule_draw": "robar {value}",
    "read_rule_redeals": "{value:vuelta|vueltas} al mazo",
    "read_rule_redeals_none": "vueltas ilimitadas",
    "read_rule_foundation_return_true": "con retorno de las bases",
    "read_rule_foundation_return_false": "sin retorno de las bases",
    "read_other_rules": "el texto dice «{stated}», pero pediste «{given}»: quita {flag}",
    "read_own_rules": "una línea de posición conserva sus reglas: «{own}», no «{other}»",
    "read_json_invalid": "el JSON no es válido en la línea {line}, cerca de {text}",
    "read_json_cut": "el JSON está incompleto",
    "read_json_large": (
        "el JSON es demasiado grande (los límites son {mebibytes} MiB por objeto y {depth} niveles)"
    ),
    "read_json_unknown_key": "clave desconocida {text} (se admiten: position, {known})",
    "read_json_twice": "la clave {text} aparece dos veces",
    "read_json_array": "un montón debe ser una lista, no {text}",
    "read_save": "en esta partida guardada de {program}, {what}",
    "read_other_game": "el juego es {name}, no Klondike",
    "read_game_number": "el número {number}",
    "read_bad_item": "el dato {number} falta o está dañado",
    "read_bad_xml": "el XML falla en la línea {line}",
    "read_bad_attribute": "{name} no puede ser {text}",
    "read_doctype": "el DOCTYPE lleva declaraciones, que KPat nunca escribe",
    "read_at_state": "el estado {number} no es válido: {what}",
    "read_at_move": "jugada {number}, {text}: {what}",
    "read_at_line_move": "línea {line}, jugada {number}, {text}: {what}",
    "read_not_a_move": "no es una jugada (ejemplos: {examples})",
    "read_other_foundation": "la carta va a la base {suit}, no a la {stated}",
    "read_other_count": "las cartas que encajan son {count}, no {stated}",
    "read_early_redeal": "todavía quedan cartas en el mazo",
    "read_stock_runs_out": "el mazo se acaba antes",
    "write_last_redeal": "esta notación no admite una vuelta al mazo sin un robo después",
    "write_not_replayed": "MinimalKlondike no reproducirá esto desde la jugada {number}: {why}",
    "write_from_foundation": "no baja cartas de las bases",
    "write_idle_king": "no pasa un Rey de una columna vacía a otra",
    "write_early_draw": "solo roba justo antes de jugar del descarte",
    "write_missed_card": "no llega a la carta del descarte con esos robos",
    "write_safe_card": "una carta tan baja del descarte solo la sube a su base",
    "write_only_fresh": "una cadena de dígitos solo admite un reparto sin empezar",
    "write_no_return": "el formato {format} no guarda no-return: indica esa regla al leerlo",
    "read_loose_cards": "{tally}, en un formato desconocido: {formats}",
    "read_known_formats": (
        "usa una línea de posición, una cadena de dígitos, una lista de 52 cartas, un tablero con "
        "'Talon:', los montones numerados de Klondike-Solver, el JSON de Solvitaire o de "
        "lonelybot, o una partida guardada con klondike, KPat o PySolFC"
    ),
    "read_marks_lost": (
        "todas las cartas figuran del mismo lado en una partida empezada (en JSON, el palo en "
        "minúscula indica boca abajo): {what}"
    ),
    "read_needs_order": (
        "una lista de 52 cartas se puede repartir de varias maneras: indica --order (order= en "
        "Python), que admite {orders}"
    ),
    "read_needs_source": (
        "{text} no da ninguna carta: para indicar un reparto por su número, escríbelo solo en su "
        "línea o celda, e indica el programa con --source (source= en Python)"
    ),
    "read_taken_for_title": (
        "{text} se toma por un título: un número de reparto va solo en su línea"
    ),
    "read_other_source": "la fila es de {stated}, pero pediste {given}",
    "read_extra_cells": "la fila tiene {found:celda|celdas}, y el encabezado {wanted}",
    "read_spaced_header": (
        "bajo {text}, el último número, {number}, puede ser el de vueltas u otra columna: separa "
        "las columnas con comas o tabuladores, o indica --redeals (redeals= en Python)"
    ),
    "read_rule_redeals_vegas": "Vegas",
    "read_in_doubt": "{doubt}: indica {flags}",
    "read_flag_draw": "--draw (draw= en Python)",
    "read_flag_redeals": "--redeals (redeals= en Python)",
    "read_flag_foundation_return": "--return o --no-return (rules= en Python)",
    "read_mention": "{text}, en la línea {line}, menciona las reglas sin fijarlas con claridad",
    "read_field": (
        "la columna o clave {text} puede tratar de las reglas, pero no lleva el nombre de ninguna"
    ),
    "read_blank": "la celda de {text} está vacía, y otras filas pueden tener un valor",
    "read_unreadable": "{text} no es un valor de su regla",
    "read_two_columns": "dos columnas dan valores distintos para una misma regla",
    "read_footer": "{text}, en la línea {line}, está debajo de este reparto y puede referirse a él",
    "read_xml_deep": "el XML tiene más niveles que cualquier partida",
    "read_digits": "hay {count} dígitos y deben ser 156",
    "read_line_against_label": "la posición dice «{own}», pero a su lado pone «{other}»",
    "read_last_number": (
        "{text} puede ser o no parte de las reglas de esta posición: únelo a ellas con un espacio, "
        "o quítalo"
    ),
}
