"""How each move of a game was played."""

MESSAGES = {
    "label_inaccuracy": "imprecisión",
    "label_mistake": "error",
    "label_unlucky": "mala suerte",
    "count_mistake": "{count:error|errores}",
    "count_inaccuracy": "{count:imprecisión|imprecisiones}",
    "analysis_empty": "Todavía no hay ninguna jugada.",
    "analysis_clean": "{count:jugada|jugadas}, sin errores ni imprecisiones.",
    "analysis_faults": "{count:jugada|jugadas}, con {faults}.",
    "analysis_lost": "Tras la jugada {number} ya no se podía ganar (reglas: {rules:rules}).",
    "analysis_never_winnable": "Este reparto nunca tuvo solución (reglas: {rules:rules}).",
    "analysis_hurried": "Faltó tiempo, así que el análisis es aproximado.",
    "entry_move": "{keys:keys} ({effect:move})",
    "entry_good": "La jugada {number}, {move}, fue buena. {comment}",
    "entry_unlucky": "En la jugada {number}, {move}, tuviste mala suerte. {comment}",
    "entry_inaccuracy": "La jugada {number}, {move}, fue una imprecisión. {comment}",
    "entry_mistake": "La jugada {number}, {move}, fue un error. {comment}",
    # The sentences of a comment
    "figure_win": "{value:about}",
    "figure_cards": "unas {value:.1f}",
    "worth_win": "Probabilidad de ganar: {figure}.",
    "worth_cards": "Podías esperar {figure} cartas en las bases.",
    "fell_win": "La probabilidad de ganar bajó de {best} a {figure}.",
    "fell_cards": "Las cartas previstas en las bases bajaron de {best} a {figure}.",
    "entry_lost_game": "Ahí se perdió la partida.",
    "entry_no_better": (
        "Ahí se perdió la partida, pero con lo que veías no había otra jugada claramente mejor."
    ),
    "better_plan": "Mejor: {plan}.",
    "better_stop": "Era mejor plantarse.",
    "better_look": "Mira primero todo el mazo, y decide cuando sepas qué hay en él.",
    "better_also_at": "Lo mismo vale para la jugada {numbers}.",
    "better_also_at_plural": "Lo mismo vale para las jugadas {numbers}.",
    "better_as_at": "Se hizo sin haber visto el mazo, como la jugada {number}.",
}
