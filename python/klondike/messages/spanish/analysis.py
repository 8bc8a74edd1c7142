"""Why a position is lost."""

MESSAGES = {
    # The leading sentence. Sentences get their capital letter later.
    "loss_lead": "{stuck} no podrá moverse nunca.",
    "loss_lead_plural": (
        "{stuck} no tienen salida: ninguna de estas cartas puede ser la primera en moverse."
    ),
    "loss_lead_cases": (
        "tanto si intentas mover {first:list} antes que {second:list} como después, algunas "
        "cartas se quedan sin salida, cada una a la espera de otra."
    ),
    "loss_lead_cases_always": (
        "tanto si intentas mover {first:list} antes que {second:list} como después, algunas "
        "cartas se quedan sin salida, cada una a la espera de otra, y siempre {stuck}."
    ),
    "loss_no_reason": (
        "no se ha encontrado un motivo breve, pero está demostrado que no hay forma de ganar."
    ),
    # The steps
    "loss_waits": "{cards:list} no puede subir a su base antes que {awaited}.",
    "loss_waits_plural": "{cards:list} no pueden subir a su base antes que {awaited}.",
    "loss_waits_alone": "no puede subir a su base antes que {awaited}.",
    "loss_carries": (
        "{cards:list} no puede subir a su base: faltaría sitio para {children:list} (paso {see})."
    ),
    "loss_carries_child": (
        "{cards:list} no puede subir a su base: es el único sitio que tiene {children:list} (paso "
        "{see})."
    ),
    "loss_if_home": "con {by:list} en su base, {sentence}",
    "loss_needs_parent": "{cards:list} no tiene sitio: necesita {parent}, pero {places}.",
    "loss_needs_parent_plural": "{cards:list} no tienen sitio: necesitan {parent}, pero {places}.",
    "loss_needs_parent_alone": "necesita {parent}, pero {places}.",
    "loss_share_parents": (
        "{cards:list} no caben a la vez: cada carta necesita {parent} para ella sola, "
        "pero {places}."
    ),
    "loss_needs_space": (
        "{cards:list} necesita una columna vacía, pero las siete las ocupan {held_by}."
    ),
    "loss_needs_space_plural": (
        "{cards:list} necesitan una columna vacía, pero las siete las ocupan {held_by}."
    ),
    "loss_share_spaces": (
        "{cards:list} no caben a la vez: no quedan dos columnas vacías, pues las ocupan {held_by}."
    ),
    "loss_rival_placed": (
        "{cards:list} está sobre una carta boca arriba, así que ya ocupa un sitio."
    ),
    "loss_rival_covers": (
        "{cards:list} está sobre {stuck:list}, así que tiene que moverse antes y ocupará {spot}."
    ),
    "loss_rival_first": (
        "en este caso, {cards:list} se mueve antes que {stuck:list} y ocupa {spot} (mira el paso "
        "{see})."
    ),
    "loss_rival_covers_first": (
        "{cards:list} está sobre {under:list}, así que en este caso también se mueve antes que "
        "{stuck:list} y ocupa {spot} (mira el paso {see})."
    ),
    "loss_skipped": (
        "{cards:list} nunca queda a tu alcance: {draw} queda bajo {covers:list}, que no tiene "
        "salida, y {shift}."
    ),
    "loss_skipped_plural": (
        "{cards:list} nunca quedan a tu alcance: {draw} quedan bajo {covers:list}, que no tiene "
        "salida, y {shift}."
    ),
    "loss_case": (
        "para ganar hay que mover {first:list} y {second:list}, así que hay dos casos. Supón que "
        "va primero {first:list}{also}."
    ),
    "loss_other_case": (
        "supón, en cambio, que para ganar mueves {first:list} antes que {second:list}{also}."
    ),
    "loss_case_stuck": ", y piensa en un momento en que {stuck} aún no se ha movido",
    "loss_case_stuck_plural": (
        ", y piensa en un momento en que aún no se ha movido ninguna de {cards:faces}"
    ),
    "loss_follows": "en este caso, {cards:list} no puede moverse antes que {awaited}.",
    "loss_follows_plural": "en este caso, {cards:list} no pueden moverse antes que {awaited}.",
    "loss_assumption": "supón que {stuck} aún no se ha movido.",
    "loss_assumption_plural": (
        "supón que aún no se ha movido ninguna de estas cartas: {cards:faces}."
    ),
    "loss_conclusion": "así que {stuck} nunca podrá moverse, y con este orden no se gana.",
    "loss_conclusion_plural": (
        "así que, de {cards:faces}, ninguna puede moverse la primera, y con este orden no se gana."
    ),
    # Where a card is that is wanted
    "loss_which": "{cards:list}, que {place}",
    "loss_are": "{cards:list} {place}",
    "loss_is_under": "está bajo {by:list}",
    "loss_is_under_plural": "están bajo {by:list}",
    "loss_is_under_it": "está debajo",
    "loss_is_under_it_plural": "están debajo",
    "loss_is_stuck": "está sin salida en {pile}",
    "loss_is_stuck_plural": "están sin salida en {pile}",
    "loss_is_skipped": "nunca queda a tu alcance",
    "loss_is_skipped_plural": "nunca quedan a tu alcance",
    "loss_is_home_for_good": "no puede volver de su base",
    "loss_is_home_for_good_plural": "no pueden volver de las bases",
    "loss_is_leaving": "ya está en su base",
    "loss_is_talon": "tendría que venir desde {pile}",
    "loss_is_talon_plural": "tendrían que venir desde {pile}",
    "loss_is_home": "tendría que volver de su base",
    "loss_is_home_plural": "tendrían que volver de las bases",
    "loss_is_moved": "también necesitaría un sitio",
    "loss_is_moved_plural": "también necesitarían un sitio",
    "loss_ruled_out": "{places}, lo que es imposible por el paso {see}",
    "loss_ruled_out_beside": (
        "{places}, lo que es imposible por el paso {see} mientras {beside:list} ocupe un sitio"
    ),
    "loss_leaves_one": "{places}; para las dos cartas queda como mucho {other:list}",
    # Why the draws stay as they are
    "loss_no_redeal": "no quedan vueltas al mazo que lo cambien",
    "loss_no_shift": "nunca se juega una carta anterior que desplace los robos",
    "loss_small_shift": (
        "de las cartas anteriores podrás jugar como mucho {played:list}, "
        "lo que solo desplaza los robos {count:carta|cartas}"
    ),
    "loss_refused": "{shift} ({refused:list} sí aparece, pero tampoco tiene salida)",
    "loss_refused_plural": "{shift} ({refused:faces} sí aparecen, pero tampoco tienen salida)",
    # Other parts
    "loss_red": "{rank:red}",
    "loss_black": "{rank:black}",
    "loss_spot": "un sitio",
    "loss_spot_king": "una columna propia",
    "loss_draw": "en el robo {number}",
    "loss_drawing": "al robar",
    "loss_holders": "{holders:faces}",
    "loss_holders_with_king": (
        "{holders:faces} (un Rey que se mueve necesita una columna propia, y ocupa una hasta que "
        "sube a su base)"
    ),
    "loss_group": "{cards:list}",
    "loss_group_and_talon": "{cards:list} (y {talon:faces} en {pile})",
    "loss_pile_column": "su columna",
    "loss_pile_stock": "el mazo",
    "loss_pile_waste": "el descarte",
    "loss_pile_talon": "el mazo y el descarte",
    # `klondike analyze`
    "analyze_file": "una partida guardada: nuestra, de KPat o de PySolFC",
    "analyze_goal": "juzgar por la victoria o por las cartas subidas (en Vegas: las cartas)",
    "analyze_all": "mostrar todas las jugadas, no solo las decisivas",
    "analyze_timeout": "segundos para toda la partida",
    "analyze_json": "escribir un objeto JSON con todas las jugadas",
}
