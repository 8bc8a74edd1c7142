"""The game at the prompt. It has the keys and the fields of the English topic."""

_HELP = """\
Jugadas (palos: t tréboles, d diamantes, c corazones, p picas)
`Intro`\trobar (también `r`)\t`35`\tde la columna 3 a la 5
`d3`\tdescarte a la columna 3\t`3b`\tde la columna 3 a su base
`db`\tdescarte a su base\t`bp5`\tbase de picas a la 5
`7p`\tel 7♠, adonde encaje\t`7p3`\tel 7♠ a la columna 3
`subir`\tsubir las cartas seguras\t`subir siempre`\thacerlo tras cada jugada
Ayudas: todas menos `consejo` conocen las cartas ocultas
`pista`\tuna jugada ganadora\t`comprobar`\t¿aún se puede ganar?
`consejo`\tla mejor jugada a la vista\t`indicador`\tverlo en todo momento
`vale`\tjugar la pista\t`porqué`\tpor qué está perdida
`solución`\ttodas las jugadas\t`repaso`\tlas jugadas decisivas
`terminar`\tsi todo está boca arriba\t`rebobinar`\tvolver a antes de perder
La partida
`deshacer`\to `z`, o `deshacer 5`\t`nueva`\tel menú Nueva partida
`rehacer`\to `rehacer 5`\t`continuar`\tuna partida a medias
`reiniciar`\trepetir este reparto\t`rendirse`\tdarla por perdida
`mesa`\tver la mesa otra vez\t`guardar` ARCHIVO\tguardar una copia
`posición`\tla mesa en una línea\t`cargar` ARCHIVO\ttambién de KPat o PySolFC
`reglas`\tcómo se juega\t`estadísticas`\tvictorias y rachas
`puntos`\tcómo se puntúa\t`idioma`\tswitch to English
`salir`\tse guarda la partida"""

_SCORING = """\
Puntuación estándar, que nunca baja de 0
  +5\tdel descarte a una columna
 +10\tdel descarte o de una columna a su base
  +5\tcarta destapada
 -15\tde una base a una columna
-100\tcada vuelta al mazo, al robar 1
 -20\tcada vuelta a partir de la tercera, al robar más de 1
Así, `db` da 10 puntos, y la misma carta da 15 si pasa antes por una columna.
Puntuación Vegas, en dólares
 -52\tel reparto
  +5\tcada carta en una base
En Vegas no hay vueltas al robar 1, hay una al robar 2 y dos en los demás casos. El saldo se \
acumula de una partida a otra.
Al deshacer, los puntos vuelven a ser los de antes. El tiempo no cuenta. La puntuación se elige \
con `nueva`."""

MESSAGES = {
    # The table
    "stock": "mazo",
    "waste": "descarte ({count})",
    "foundations": "bases",
    "balance": "Saldo: {balance}",
    "dollars": "{sign}{amount} $",
    "light_winnable": "Se puede ganar",
    "light_unwinnable": "Ya no se puede ganar",
    "light_unknown": "Aún no se sabe",
    "enter_for_more": "Pulsa Intro para ver más.",
    "enter_to_go_back": "Pulsa Intro para volver.",
    # Playing
    "welcome": "Intro roba. Mueve con `35`, `d3` o `7p`. Prueba `pista`, `ayuda` o `reglas`.",
    "may_be_lost": "Un reparto al azar puede no tener solución.",
    "won": (
        "¡Has ganado en {count:jugada|jugadas}, con {score} puntos! Para jugar otra, escribe "
        "`nueva`."
    ),
    "streak": "Llevas {count} victorias seguidas.",
    "already_won": "Esta partida ya está ganada. Para jugar otra, escribe `nueva`.",
    "stuck_win": "Ninguna jugada sirve, ni pasando todo el mazo. Prueba `rebobinar` o `nueva`.",
    "stuck_cards": "Ya no puede subir ninguna carta más. Prueba `repaso` o `nueva`.",
    "offer_finish_win": "Todo está boca arriba y la victoria es segura: `terminar` juega el resto.",
    "offer_finish_cards": "No queda nada que destapar: `terminar` sube todas las cartas posibles.",
    "outlook_cards": (
        "Has pasado todo el mazo sin mover. Aún puedes jugar {cards:list}. "
        "Para {card:the}, escribe `{moves:keys}`."
    ),
    "outlook_way": (
        "Has pasado todo el mazo sin mover, pero queda una salida: {steps}. Escribe `{moves:keys}`."
    ),
    "outlook_then": " y luego ",
    "outlook_unclear": (
        "Has pasado todo el mazo sin mover y no se ve una salida fácil. "
        "Prueba `consejo`, `deshacer` o `nueva`."
    ),
    "sent_home": "A las bases: {cards:list}.",
    "nothing_is_safe": "Ahora no hay ninguna carta que se pueda subir sin riesgo.",
    "auto_on": "Las cartas seguras subirán solas tras cada jugada. Se desactiva con `subir nunca`.",
    "auto_off": "Las cartas ya no subirán solas.",
    "nothing_to_undo": "No hay nada que deshacer.",
    "nothing_to_redo": "No hay nada que rehacer.",
    "zero_moves": "Con cero jugadas, la partida se queda como está.",
    "restarted": "Has vuelto al principio. Con `rehacer` recuperas tus jugadas.",
    # The solver's help
    "offer_rewind": "Con `rebobinar` vuelves al último momento en que se podía.",
    "hint_keys": "Escribe `{moves:keys}`, o `vale` para jugarla.",
    "played_peeking": "He jugado `{moves:keys}`, conociendo las cartas ocultas.",
    "played_fair": "He jugado `{moves:keys}`, solo con lo que has visto.",
    "no_fair_hint": (
        "Con las cartas que has visto, ninguna jugada promete. "
        "`pista` tiene en cuenta también las ocultas."
    ),
    "no_more_cards": "No veo cómo subir más cartas. Para jugar otra partida, escribe `nueva`.",
    "solution": "Se gana en {count:jugada|jugadas} (conociendo las cartas ocultas):\n{moves:keys}",
    "indicator_on": "Indicador activado. Tiene en cuenta las cartas ocultas.",
    "indicator_off": "Indicador desactivado.",
    "why_lost": "Esta partida está perdida. La explicación revela cartas ocultas:",
    "thinking": "Pensando... {seconds} s (Ctrl-C para parar)",
    "reviewing": "Jugada {done} de {total}... (Ctrl-C para parar)",
    "interrupted": "Búsqueda interrumpida.",
    # What cannot be done
    "refused": "No se puede jugar `{text}`: {cause}.",
    "how_to_move": "Indica una carta o una columna y su destino: `mover 7p a 3` o `mover 3 a 5`.",
    "skipped": "El resto de la línea no se ha jugado.",
    "not_understood": "`{text}` no es una jugada ni una orden. Escribe `ayuda` para verlas.",
    "did_you_mean": "`{text}` no es una jugada ni una orden. ¿Querías decir `{guess}`?",
    "stray_number": (
        "`{command}` no lleva número. Si {number} es una jugada, escribe `{command}, {number}`."
    ),
    "flood": "Sin mostrar, por no ser válidas: {count:línea|líneas} más.",
    "problem": "Aviso: {error}.",
    "error": "Error: {error}.",
    # Leaving and coming back
    "how_to_leave": "Para irte, escribe `salir` o pulsa Ctrl-C otra vez.",
    "goodbye": "Hasta pronto.",
    "game_saved": "Tu partida queda guardada.",
    "game_kept": "La partida anterior queda guardada: vuelve a ella con `continuar`.",
    "counted_as_won": "La victoria era segura, así que cuenta como ganada.",
    "last_game": "La partida anterior cuenta como perdida. {review}",
    "resigned": "Abandonas la partida, que cuenta como perdida. Prueba `repaso` o `nueva`.",
    "not_saving": "La partida no se está guardando: {error}. Prueba con `guardar ARCHIVO`.",
    "needs_file": "Indica también el archivo; por ejemplo, `{command} partida.json`.",
    "saved_as": "Partida guardada en {path}.",
    "saved_game": "{title}, {count:jugada|jugadas}",
    "ask_resume": "¿Quieres continuar tu partida ({game})? [S/n]",
    "offer_resume": "Con `continuar` vuelves a tu partida a medias ({game}).",
    "resumed": "Aquí está tu partida, tal como la dejaste.",
    "nothing_to_resume": "No hay otra partida a medias.",
    "which_to_resume": "Elige una; por ejemplo, `continuar 1`.",
    # The menu and the statistics
    "menu_title": "Nueva partida",
    "menu_prompt": "Pulsa Intro para repartir, o escribe cambios (`1 doble`, `#42`) o `cancelar`.",
    "menu_unknown": "`{text}` no es una de las opciones.",
    "menu_bad_draw": "`{text}` no vale: se pueden robar de 1 a 24 cartas.",
    "menu_bad_redeals": "`{text}` no vale: pon un número, o `vueltas=ilimitadas`.",
    "about_1": "Robar 1: más fácil",
    "about_3": "Robar 3: el juego clásico",
    "about_draw": "Otra cantidad, hasta 24",
    "about_house": "Mezcla de la casa: tiene solución y perdona fallos",
    "about_double": "Doble carga: tiene solución, pero hay que pensar",
    "about_triple": "Triple carga: tiene solución, pero es difícil",
    "about_random": "Reparto al azar: puede no tener solución",
    "about_standard": "Puntuación estándar",
    "about_vegas": "Puntuación Vegas",
    "about_redeals": "Limitar las vueltas al mazo",
    "about_redeals_on": "Para quitarlo, `ilimitadas`",
    "about_no_return": "Nada baja de las bases",
    "about_no_return_on": "Para quitarlo, `con-retorno`",
    "statistics_heads": "Partidas|Ganadas|%|Racha|Récord|Con ayuda",
    "statistics_note": (
        "Con ayuda: de las ganadas, aquellas en que se usaron pistas u otras ayudas."
    ),
    "statistics_vegas": "Saldo de Vegas: {balance} en {count:partida|partidas}.",
    "no_statistics": "Todavía no has terminado ninguna partida.",
    "statistics_skipped": (
        "Sin contar, por estar dañadas o ser de una versión más reciente: "
        "{count:línea|líneas} de {path}."
    ),
    "help": _HELP,
    "scoring": _SCORING,
    # The options of `klondike play`
    "play_epilog": (
        "Si no se indican, las reglas, el tipo de reparto y la puntuación son los últimos elegidos "
        "en el menú 'nueva'. Con --deal son robar 3, casa y estándar, para que el número "
        "se pueda compartir."
    ),
    "play_deal": "jugar el reparto número N",
    "play_position": "jugar desde esta posición",
    "play_scoring": "la puntuación; vegas limita además las vueltas al mazo",
    "play_ascii": "sin símbolos de palos ni tildes",
    "position_has_rules": "--position ya incluye el reparto y las reglas: no admite {option}",
}
