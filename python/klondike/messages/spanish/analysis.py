"""Why a position is lost."""

MESSAGES = {
    # The leading sentence. Sentences get their capital letter later.
    "loss_lead": "{stuck} no podrá moverse nunca.",
    "loss_lead_plural": (
        "{stuck} no tienen salida: ninguna de estas cartas puede ser la primera en moverse."
    ),
    "loss_lead_cases": (
        "tanto si {first:list} se mueve antes que {second:list} como si lo hace después, algunas "
        "cartas se quedan sin salida, cada una a la espera de otra."
    ),
    "loss_lead_cases_always": (
        "tanto si {first:list} se mueve antes que {second:list} como si lo hace después, algunas "
        "cartas se quedan sin salida, cada una a la espera de otra: siempre {stuck}, y otras en "
        "cada caso."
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
        "{cards:list} está sobre {stuck:list}, así que tiene que moverse antes y ocupará un sitio."
    ),
    "loss_rival_first": (
        "en este caso, {cards:list} ya ocupa un sitio cuando {stuck:list} busca el suyo, así que "
        "se aplica el paso {see}."
    ),
    "loss_rival_covers_first": (
        "{cards:list} está sobre {under:list}, así que en este caso también se mueve antes que "
        "{stuck:list} y ocupa un sitio; se aplica el paso {see}."
    ),
    "loss_skipped": (
        "{cards:list} nunca queda a tu alcance: al robar queda bajo {covers:list} (sin salida), "
        "y {shift}."
    ),
    "loss_skipped_plural": (
        "{cards:list} nunca quedan a tu alcance: al robar quedan bajo {covers:list} (sin salida), "
        "y {shift}."
    ),
    "loss_case": "supón que {first:list} se mueve antes que {second:list}.",
    "loss_case_stuck": (
        "supón que {first:list} se mueve antes que {second:list}: entonces {stuck} no tiene salida."
    ),
    "loss_case_stuck_plural": (
        "supón que {first:list} se mueve antes que {second:list}: entonces {stuck} no tienen "
        "salida."
    ),
    "loss_follows": "en este caso, {cards:list} no puede moverse antes que {awaited}.",
    "loss_follows_plural": "en este caso, {cards:list} no pueden moverse antes que {awaited}.",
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
    "loss_is_leaving": "ya no estaría si {by:list} subiera a su base",
    "loss_is_leaving_it": "ya no estaría si subiera a su base",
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
    # Why the draws stay as they are
    "loss_no_redeal": "no quedan vueltas al mazo que lo cambien",
    "loss_no_shift": "nunca se juega una carta anterior que desplace los robos",
    "loss_small_shift": (
        "de las cartas anteriores podrás jugar como mucho {played:list}, "
        "lo que solo desplaza los robos {count:carta|cartas}"
    ),
    "loss_refused": "{shift} ({refused:list} sí aparece, pero tampoco tiene salida)",
    "loss_refused_plural": "{shift} ({refused:list} sí aparecen, pero tampoco tienen salida)",
    # Other parts
    "loss_red": "{rank:red}",
    "loss_black": "{rank:black}",
    "loss_holders": "{holders:faces}",
    "loss_holders_with_king": "{holders:faces} (un Rey ocupa una hasta que sube a su base)",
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
