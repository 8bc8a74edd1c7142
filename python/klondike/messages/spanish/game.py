"""Hints, verdicts and reviews."""

MESSAGES = {
    # Hints and their reasons
    "action_draw": "{effect:move}",
    "action_card": "llevar {effect:move}",
    "plan_move": "lleva {move:move}{reason}",
    "plan_draws": "{draws} para sacar {card:the} y lleva esa carta {place}{reason}",
    "plan_draws_first": "{draws} y luego lleva {move:move}{reason}",
    "plan_look": "{draws} para ver más cartas del mazo",
    "plan_cycle": "{draws} para seguir recorriendo el mazo",
    "draw_once": "roba",
    "draw_times": "roba {count} veces",
    "draw_redeal": "da la vuelta al descarte",
    "draw_through_redeal": "roba {count} veces (contando la vuelta al mazo)",
    "place_home": "a su base",
    "place_column": "a la columna {column}",
    "why_wins": "; así ganas la partida",
    "why_turns_up": "; así destapas una carta en la columna {column}",
    "why_empties": "; así vacías la columna {column}",
    "why_empties_for": "; así vacías la columna {column} para {card:the}{gain}",
    "why_frees": "; así {card:the} podrá subir a su base{gain}",
    "why_frees_to_take": "; así dejas libre {parent:the} para poner encima {card:the}{gain}",
    "why_holds": "; así haces sitio para {card:the}{gain}",
    "why_builds": "; así después podrá subir {card:the}{gain}",
    "why_next_in_waste": "; así podrás jugar también {card:the}, que está debajo en el descarte",
    "why_shifts": "; así cambian las cartas que salen del mazo y podrás sacar {card:the}",
    "gain_turns_up": ", lo que destapará una carta",
    "why_uncovers": "; así dejas libre {card:the}",
    "why_takes_red": "; así haces sitio para {rank:red}",
    "why_takes_black": "; así haces sitio para {rank:black}",
    "why_waits": "; así queda a mano para subir a su base",
    "why_completes": "; así completas el palo",
    "why_safe": "; no hay riesgo, porque ninguna carta necesita ir encima",
    "why_progress": "; así tienes una carta más en las bases",
    "hint_peeks": "Pista (viendo las cartas ocultas): {plan}.",
    "hint_peeks_cards": (
        "Pista (viendo las cartas ocultas; puedes acabar con {cards:carta|cartas} "
        "en las bases): {plan}."
    ),
    "hint_fair": (
        "Consejo (sin ver las cartas ocultas; probabilidad de ganar: {chance:about}): {plan}."
    ),
    "hint_fair_cards": (
        "Consejo (sin ver las cartas ocultas; de media acabarás con {cards:.0f} "
        "cartas en las bases): {plan}."
    ),
    "hint_guess": "No dio tiempo a encontrar cómo ganar. Una jugada posible es {move}.",
    # How a game stands
    "under_rules": "(Reglas: {rules:rules}.)",
    "game_is_won": "Esta partida está ganada.",
    "winnable": "Esta partida todavía se puede ganar.",
    "unwinnable": "Esta partida está perdida: ya no se puede ganar.",
    "unknown": "Se agotó el tiempo: no se sabe si esta partida se puede ganar.",
    "never_winnable": "Este reparto no tenía solución: no lo has perdido por ninguna jugada tuya.",
    "lost_somewhere": "La partida está perdida, pero no dio tiempo a averiguar en qué jugada.",
    "lost_by": "La partida se perdió en la jugada {number}, al {action} («{move:keys}»).",
    "kept_by": "Aún se podía ganar de otro modo: {moves}.",
    "kept_option": "{action} («{move:keys}»)",
    "maybe_more": "No dio tiempo a valorar todas las demás jugadas.",
    "lost_because": "{account} ¿Por qué se perdió con la jugada {number}? {why}",
    "rewound": (
        "Has retrocedido {count:jugada|jugadas}. La partida se perdió al {action} («{move:keys}»); "
        "ahora vuelve a tener solución."
    ),
    "rewound_unexplained": (
        "Has retrocedido {count:jugada|jugadas}. La partida se perdió al jugar «{move:keys}»; ahora"
        " vuelve a tener solución."
    ),
    "rewound_far": (
        "Has retrocedido {count:jugada|jugadas}, hasta una posición con solución. Se agotó el "
        "tiempo, así que quizá haya otra más reciente."
    ),
    "finish_face_down": "no se puede terminar mientras queden cartas boca abajo",
    "finish_lost": "no se puede terminar: la partida ya no se puede ganar ({rules:rules})",
    "cause_not_a_save": "contiene algo que no es una partida guardada, y se deja como está",
    "line_refused": "jugada {number} de la serie: {error}",
    "vegas_redeals": "al robar {draw}, la puntuación Vegas permite {limit:vuelta|vueltas} al mazo",
    "kind_house": "Mezcla de la casa",
    "kind_double": "Doble carga",
    "kind_triple": "Triple carga",
    "kind_random": "Reparto al azar",
    "kind_custom": "Posición propia",
    "game_title": "{deal}, {rules:rules}",
    "score_standard": "Puntos: {score}",
    "score_vegas": "Puntos Vegas: {score}",
    "moves": "Jugadas: {count}",
    "redeals": "Mazo: {count:vuelta|vueltas} más",
    "redeals_none": "Mazo: última vuelta",
    "redeals_unlimited": "Vueltas: sin límite",
    "kind_not_dealt": (
        "solo hay repartos con solución asegurada si se roban de 1 a 3 cartas, o 4 o 5 sin "
        "límite de vueltas; para «{rules:rules}», elige el reparto al azar"
    ),
}
