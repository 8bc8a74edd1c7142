"""Why a position is lost."""

MESSAGES = {
    # A deadlock. Sentences get their capital letter later.
    "loss_never": "{cards:list} no podrá moverse nunca.",
    "loss_never_plural": "{cards:list} se bloquean entre sí y no podrán moverse nunca.",
    "loss_it_waits": "no puede subir a su base antes que {lower}.",
    "loss_waits": "{card:the} no puede subir a su base antes que {lower}.",
    "loss_strands": "{card:the} no puede subir a su base, porque hace falta en las columnas.",
    "loss_it_needs": "necesita {parent}, pero {places}.",
    "loss_needs": "{card:the} necesita {parent}, pero {places}.",
    "loss_fetched_needs": "para entrar en una columna, {card} necesita {parent}, pero {places}.",
    "loss_need_both": "{cards:list} necesitan a la vez {parents:list}, pero {places}.",
    "loss_rival_placed": "{card:the} ya ocupa un sitio y no puede subir antes que {lower}.",
    "loss_rival_moves": (
        "primero tiene que moverse {card:the} para destapar {under:the}, y ocupará un sitio: "
        "no puede subir a su base antes que {lower}."
    ),
    "loss_skipped_first": (
        "al robar, {card:the} siempre queda bajo {following:the}, que nunca se podrá jugar."
    ),
    "loss_skipped": (
        "al robar siempre te saltas {card:the}: no se puede jugar ninguna carta anterior, "
        "ni tampoco la siguiente, {following:the}."
    ),
    "loss_skipped_but": (
        "al robar siempre te saltas {card:the}: de las cartas anteriores podrás jugar como mucho "
        "{cards:list}, y nunca la siguiente, {following:the}."
    ),
    "loss_no_redeal": (
        "sin más vueltas al mazo, para llegar hasta {cards:list} habría que jugar {cover:the}, "
        "que nunca encuentra sitio."
    ),
    # Its parts
    "loss_red": "{rank:red}",
    "loss_black": "{rank:black}",
    "loss_which": "{card:the}, que {place}",
    "loss_blocked_too": "{card:the}, que tampoco puede moverse",
    "loss_are": "{cards:list} {place}",
    "loss_would_be_home": "{card:the} ya habría subido a su base",
    "loss_under_it": "está debajo",
    "loss_under_it_plural": "están debajo",
    "loss_under": "está bajo {cover:the}",
    "loss_under_plural": "están bajo {cover:the}",
    "loss_never_up": "nunca queda a tu alcance",
    "loss_never_up_plural": "nunca quedan a tu alcance",
    "loss_in_stock": "está en el mazo",
    "loss_in_stock_plural": "están en el mazo",
    "loss_in_waste": "está en el descarte",
    "loss_in_waste_plural": "están en el descarte",
    "loss_home": "está en su base",
    "loss_home_plural": "están en las bases",
    "loss_home_for_good": "no puede volver de su base",
    "loss_home_for_good_plural": "no pueden volver de las bases",
    # Its gist
    "loss_not_both": "{cards:list} se estorban: como mucho podrás mover una de las dos cartas.",
    "loss_not_all": (
        "{cards:list} se estorban: en cualquier orden, alguna de esas cartas se queda sin sitio."
    ),
    "loss_compete": "{cards:list} se disputan {parent}.",
    "loss_covers_needed": "tienen debajo lo que necesitan: {piles}.",
    "loss_lies_on": "{card:the} tapa {cards:list}",
    "loss_next": "{first}; {last}",
    "loss_each_waits": (
        "cada carta bloqueada espera a otra que le permita subir a su base o que le haga sitio, "
        "directamente o con ayuda del mazo: {waits}."
    ),
    "loss_waits_for": "{card:the} necesita {wants}",
    "loss_the": "{card:the}",
    "loss_column": "una columna vacía",
    "loss_comma": "{first}, {last}",
    "loss_or": "{first} o {last}",
    "loss_none_freed": "entre todas, dejan todo eso fuera de tu alcance.",
    "loss_talon_needed": "al robar nunca llegas a sacar {cards:list}.",
    # A standstill
    "loss_runs_out": "juegues como juegues, pronto te quedas sin jugadas.",
    "loss_has_run_out": "ya no queda ninguna jugada útil.",
    "loss_none_played": "nunca se podrá jugar una carta del mazo ni del descarte.",
    "loss_only_played": "del mazo y el descarte solo se podrá jugar {cards:list}.",
    "loss_only_played_plural": "del mazo y el descarte solo se podrán jugar {cards:list}.",
    "loss_only_turned_up": "solo se podrá destapar {cards:list}.",
    "loss_only_turned_up_plural": "solo se podrán destapar {cards:list}.",
    "loss_blocked_columns": "{cards:list} nunca encuentra sitio, y lo que tapa sigue boca abajo.",
    "loss_blocked_columns_plural": (
        "{cards:list} nunca encuentran sitio, y lo que tapan sigue boca abajo."
    ),
    "loss_blocked_talon": "{cards:list} queda a tu alcance, pero nunca encuentra sitio.",
    "loss_blocked_talon_plural": "{cards:list} quedan a tu alcance, pero nunca encuentran sitio.",
    "loss_no_reason": (
        "no se ha encontrado un motivo breve, pero está demostrado que no hay forma de ganar."
    ),
    # `klondike analyze`
    "analyze_file": "una partida guardada: nuestra, de KPat o de PySolFC",
    "analyze_goal": "juzgar por la victoria o por las cartas subidas (en Vegas: las cartas)",
    "analyze_all": "mostrar todas las jugadas, no solo las decisivas",
    "analyze_timeout": "segundos para toda la partida",
    "analyze_json": "escribir un objeto JSON con todas las jugadas",
}
