"""The companion for a real deck. It has the keys and the fields of the English topic."""

MESSAGES = {
    "companion_title": "Tus cartas, {rules:rules}",
    "companion_welcome": "Dime cada carta que veas y yo te diré qué jugar. Si dudas, pide `ayuda`.",
    "companion_resumed": "Aquí está tu partida, tal como la dejaste. Con `nueva` empiezas otra.",
    "companion_left": "Con `deshacer` vuelves a la partida anterior.",
    "cause_not_a_real_game": "sus cartas y sus jugadas no forman una partida",
    "ask_seven": (
        "¿Qué siete cartas están boca arriba, de izquierda a derecha? Escríbelas así: `7c 10p kd "
        "...` (t tréboles, d diamantes, c corazones, p picas). Si la partida ya está empezada, "
        "escribe `unirse`."
    ),
    "ask_turned_up": "¿Qué carta has destapado en la columna {column}?",
    "companion_advice": "{hint}\nPulsa Intro para aceptar (`{moves:keys}`) o escribe otra jugada.",
    "companion_finished": (
        "Ya no queda nada oculto, así que aquí tienes el resto. Juégalo en este orden:\n"
        "{moves:keys}"
    ),
    "ask_drawn": "¿Qué carta has robado?",
    "ask_several_drawn": "¿Qué {count} cartas has robado? Escribe al final la que queda encima.",
    "companion_undone": "He deshecho `{moves:keys}`.",
    "companion_won": "¡Has ganado en {count:jugada|jugadas}! Para empezar otra, escribe `nueva`.",
    "companion_no_advice": (
        "Con las cartas vistas, ninguna jugada promete. Escribe la tuya, `deshacer` o `nueva`."
    ),
    "cards_first": "No se ha jugado nada. Antes necesito saber cada carta que queda a la vista.",
    "unreadable_card": "`{text}` no es una carta. Escribe el valor y el palo: `7c`, `10p`, `kd`.",
    "wrong_count": "Has escrito {found:carta|cartas} y necesito {needed}.",
    "typed_twice": "Has escrito {card:the} dos veces.",
    "seen_before": (
        "Ya me habías dicho {card:the}, y no puede salir dos veces. "
        "Si el error fue el de antes, usa `deshacer` o `corregir`."
    ),
    "how_to_fix": "Escribe la carta que me dijiste y después la verdadera: `corregir 7c 7d`.",
    "cannot_fix": "Con {card:the} ahí, una jugada ya hecha no sería válida. Usa `deshacer`.",
    "how_to_join": (
        "Escribe `unirse` y nueve montones separados por barras: las siete columnas, la última "
        "carta de cada base y el descarte. Empieza cada montón por la carta del fondo. Una "
        "columna con dos cartas boca abajo es `2+9p 8c`. Por ejemplo:\n`unirse kc / 1+7t / 2+9p "
        "8c / / 4+6d / 5+jt / 6+4p / at 2d / 3c qp 5t`"
    ),
    "companion_help": """\
Cada carta se escribe con su valor y su palo: `7c`, `10p`, `kd`, `at`.
`Intro`\thas hecho la jugada aconsejada
`r`\ten vez de eso, has robado
`35`, `3b`\thas movido de la columna 3 a la 5, o a su base
`d3`, `db`\thas movido la carta del descarte
`deshacer`\tanular lo último que has escrito
`corregir 7c 7d`\tel 7♥ que me dijiste es en realidad el 7♦
`nueva`\totra partida; o `nueva robar=1 vegas`
`unirse`\tseguir una partida ya empezada
`continuar`\totra partida a medias
`describir`\tla mesa, en palabras
`mesa`\tver la mesa otra vez
`reglas`\tcómo se juega y se reparte
`idioma`\tswitch to English
`salir`\tse guarda la partida""",
}
