"""The game at the prompt. It has the keys and the fields of the English topic."""

_HELP = """\
Jugadas (palos: t tréboles, d diamantes, c corazones, p picas)
`Intro`\trobar (también `r`)\t`35`\tde la columna 3 a la 5
`d3`\tdescarte a la columna 3\t`3b`\tde la columna 3 a su base
`db`\tdescarte a su base\t`bp5`\tbase de picas a la 5
`7p`\tel 7♠, adonde encaje\t`7p sobre 8c`\to `7p3`, o `subir 7p`
`subir`\tsubir las cartas seguras\t`subir siempre`\thacerlo tras cada jugada
Ayudas: todas menos `consejo` conocen las cartas ocultas
`pista`\tuna jugada ganadora\t`comprobar`\t¿aún se puede ganar?
`consejo`\tla mejor jugada a la vista\t`indicador`\tverlo en todo momento
`vale`\tjugar la pista\t`porqué`\tpor qué está perdida
`solución`\ttodas las jugadas\t`repaso`\tlas jugadas decisivas
`terminar`\tsi todo está boca arriba\t`rebobinar`\tvolver a antes de perder
La partida (una orden por línea)
`deshacer`\to `z`, o `deshacer 5`\t`nueva`\tel menú Nueva partida
`rehacer`\to `rehacer 5`\t`continuar`\tuna partida a medias
`reiniciar`\trepetir este reparto\t`rendirse`\tdarla por perdida
`mesa`\tver la mesa otra vez\t`guardar` ARCHIVO\tguardar una copia
`posición`\tla mesa en una línea\t`cargar` ARCHIVO\ttambién de KPat o PySolFC
`reglas`\tcómo se juega\t`estadísticas`\tvictorias y rachas
`puntos`\tcómo se puntúa\t`idioma`\tswitch to English
`describir`\tla mesa, en palabras\t`salir`\tse guarda la partida"""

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
Al deshacer, los puntos vuelven a ser los de antes. El tiempo no puntúa. La puntuación se elige \
con `nueva`."""

_MENU = """\
Nueva partida: {rules:rules}
{mark[draw_1]} `1`\tRobar 1: más fácil
{mark[draw_3]} `3`\tRobar 3: el juego clásico
\t
{mark[house]} `casa`\tMezcla de la casa: tiene solución y perdona fallos
{mark[double]} `doble`\tDoble carga: tiene solución, pero hay que pensar
{mark[triple]} `triple`\tTriple carga: tiene solución, pero es difícil
{mark[random]} `azar`\tReparto al azar: puede no tener solución
\t
{mark[standard]} `estándar`\tPuntuación estándar
{mark[vegas]} `vegas`\tPuntuación Vegas: pocas vueltas y repartos al azar

Otras: `robar=5`, `vueltas=2` o `ilimitadas`, `sin-retorno` o `con-retorno`.
Pulsa Intro para repartir, o escribe cambios (`1 doble`, `#42`) o `cancelar`."""

MESSAGES = {
    # The table
    "stock": "mazo",
    "waste": "descarte ({count})",
    "foundations": "bases",
    "said_card": "{rank} de {suit}",
    "said_untold": "una carta por decir",
    "said_empty": "vacía",
    "said_stock": "Mazo: {count:carta|cartas}.",
    "said_waste": "Descarte: {count:carta|cartas}. Desde arriba: {cards}.",
    "said_no_waste": "Descarte: vacío.",
    "said_foundation": "Base de {suit}: {cards}.",
    "said_column": "Columna {column}: {cards}.",
    "said_deep_column": "Columna {column}: {count} boca abajo y, encima, {cards}.",
    "balance": "Saldo: {balance}",
    "dollars": "{sign}{amount} $",
    "light_winnable": "Se puede ganar",
    "light_unwinnable": "Ya no se puede ganar",
    "light_unknown": "Aún no se sabe",
    "enter_to_go_back": "Pulsa Intro para volver.",
    # Playing
    "welcome": "Intro roba. Mueve con `35`, `d3` o `7p`. Prueba `pista`, `ayuda` o `reglas`.",
    "may_be_lost": "Un reparto al azar puede no tener solución.",
    "won": (
        "¡Has ganado en {count:jugada|jugadas}, con {score} puntos! Tiempo de juego: {time}.\n"
        "Para jugar otra, escribe `nueva`."
    ),
    "streak": "Llevas {count} victorias seguidas.",
    "already_won": "Esta partida ya está ganada. Para jugar otra, escribe `nueva`.",
    "stuck_win": "Ninguna jugada sirve, ni pasando todo el mazo. Prueba `deshacer` o `nueva`.",
    "stuck_but_winnable_deal": (
        "Ninguna jugada sirve, ni pasando todo el mazo. Prueba `rebobinar` o `nueva`."
    ),
    "stuck_cards": "Ya no puede subir ninguna carta más. Prueba `repaso` o `nueva`.",
    "offer_finish_win": (
        "Las columnas están boca arriba: `terminar` juega el resto, si se puede ganar."
    ),
    "moves_remain": (
        "Has pasado todo el mazo sin mover, pero quedan jugadas. Si quieres ayuda, pide "
        "`consejo` o `pista`."
    ),
    "offer_finish_cards": "No queda nada que destapar: `terminar` sube todas las cartas posibles.",
    "sent_home": "A las bases: {cards:list}.",
    "nothing_is_safe": "Ahora no hay ninguna carta que se pueda subir sin riesgo.",
    "auto_on": "Las cartas seguras subirán solas tras cada jugada. Se desactiva con `subir nunca`.",
    "auto_off": "Las cartas ya no subirán solas.",
    "nothing_to_undo": "No hay nada que deshacer.",
    "nothing_to_redo": "No hay nada que rehacer.",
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
    "why_reveals": "La explicación revela cartas ocultas:",
    "finish_too_soon": "No se puede `terminar` mientras queden cartas boca abajo.",
    "thinking": "Pensando... (Ctrl-C para parar)",
    "reviewing": "Jugada {done} de {total}... (Ctrl-C para parar)",
    "interrupted": "Búsqueda interrumpida.",
    # What cannot be done
    "refused": "No se puede jugar `{text}`: {cause}.",
    "refused_line": "No se ha jugado nada, porque falla `{text}`: {cause}.",
    "refused_unseen": (
        "No se ha jugado nada: falla una jugada posterior a `{text}`. Juega solo hasta `{text}` "
        "y mira qué sale."
    ),
    "how_to_move": (
        "Indica una carta, con su palo, o una columna y, si quieres, su destino: `7p`, `7p a 3`, "
        "`3 a 5` o `as de picas`. Para robar, basta `robar`."
    ),
    "how_to_send_home": (
        "Escribe `subir` a secas, con una carta y su palo (`subir 7p`, `subir as de picas`), "
        "`subir siempre` o `subir nunca`."
    ),
    "one_command": "`{text}` va en una línea aparte: cada línea lleva una orden, o solo jugadas.",
    "bad_argument": "Esa orden no admite `{text}`. En `ayuda` verás cómo se usa.",
    "not_understood": "`{text}` no es una jugada ni una orden. Escribe `ayuda` para verlas.",
    "did_you_mean": "`{text}` no es una jugada ni una orden. ¿Querías decir `{guess}`?",
    "flood": "Sin mostrar, por no ser válidas: {count:línea|líneas} más.",
    "problem": "Aviso: {error}.",
    "error": "Error: {error}.",
    # Leaving and coming back
    "how_to_leave": "Para irte, escribe `salir` o pulsa Ctrl-C otra vez.",
    "goodbye": "Hasta pronto.",
    "game_saved": "Tu partida queda guardada.",
    "game_kept": "La partida anterior queda guardada: vuelve a ella con `continuar`.",
    "counted_as_won": "La victoria era segura, así que cuenta como ganada.",
    "cashed_in": "Con las cartas que aún podían subir, se queda en {score} puntos Vegas.",
    "resigned": "Abandonas la partida, que cuenta como perdida. Prueba `repaso` o `nueva`.",
    "win_stands": "Esta partida ya contó como ganada, y así se queda. Para otra, escribe `nueva`.",
    "not_saving": "La partida no se está guardando: {error}. Prueba con `guardar ARCHIVO`.",
    "needs_file": "Indica también el archivo: `guardar partida.json` o `cargar partida.json`.",
    "another_game": (
        "En {path} hay otra partida. Elige otro nombre o, para sustituirla, escribe "
        "`sobrescribir {path}`."
    ),
    "saved_as": "Partida guardada en {path}.",
    "saved_game": "{title}, {count:jugada|jugadas}",
    "ask_resume": "¿Quieres continuar tu partida ({game})? [S/n]",
    "offer_resume": "Con `continuar` vuelves a tu partida a medias ({game}).",
    "resumed": "Aquí está tu partida, tal como la dejaste.",
    "nothing_to_resume": "No hay otra partida a medias.",
    "which_to_resume": "Elige una; por ejemplo, `continuar 1`.",
    # The menu and the statistics
    "menu_unknown": "`{text}` no es una de las opciones.",
    "menu": _MENU,
    "menu_bad_draw": "`{text}` no vale: se pueden robar de 1 a 24 cartas.",
    "menu_bad_redeals": "`{text}` no vale: pon un número, o `vueltas=ilimitadas`.",
    "statistics_heads": "Partidas|Ganadas|%|Racha|Récord|Ayuda|Abiertas|Tiempo",
    "statistics_standard": "Robar {draw}, estándar",
    "statistics_vegas": "Robar {draw}, Vegas",
    "statistics_note": (
        "Ayuda: ganadas con ayudas, o con un reparto conocido. Abiertas: sin terminar."
    ),
    "statistics_balance": "Saldo de Vegas: {balance} en {count:partida|partidas}.",
    "no_statistics": "Todavía no has jugado ninguna partida.",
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
    "play_file": "una partida guardada, o un archivo con un solo reparto",
    "play_position": "jugar desde esta posición",
    "play_scoring": "estándar, o vegas, que limita además las vueltas al mazo",
    "companion_position": (
        "unirse a una partida en esta vista, con ?? por cada carta que no has visto"
    ),
    "play_ascii": "sin símbolos de palos ni tildes",
    "position_has_rules": "{given} ya incluye su reparto: no admite {option}",
    "source_needs_deal": "--source necesita --deal o un archivo",
}
