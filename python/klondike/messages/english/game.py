"""Hints, verdicts and reviews."""

MESSAGES = {
    # Hints and their reasons
    "action_draw": "{effect:move}",
    "action_card": "{effect:move}",
    "plan_move": "move {move:move}{reason}",
    "plan_draws": "{draws} to reach {card:the}, then move it {place}{reason}",
    "plan_draws_first": "{draws}, then move {move:move}{reason}",
    "plan_look": "{draws} to see more of the stock",
    "plan_cycle": "{draws} to go on through the stock",
    "draw_once": "draw",
    "draw_times": "draw {count} times",
    "draw_redeal": "turn the waste over",
    "draw_through_redeal": "draw {count} times (one is a redeal)",
    "place_home": "to its foundation",
    "place_column": "to column {column}",
    "why_wins": ", which wins the game",
    "why_turns_up": ", which turns up a card in column {column}",
    "why_empties": ", which empties column {column}",
    "why_empties_for": ", which empties column {column} for {card:the}{gain}",
    "why_frees": ", which frees {card:the} for its foundation{gain}",
    "why_frees_to_take": ", which frees {parent:the} to take {card:the}{gain}",
    "why_holds": ", which makes a place for {card:the}{gain}",
    "why_builds": ", which lets {card:the} follow{gain}",
    "why_next_in_waste": ", which uncovers {card:the} in the waste, to be played too",
    "why_shifts": ", which shifts the stock so that {card:the} comes up",
    "gain_turns_up": ", and that turns up a card",
    "why_uncovers": ", which uncovers {card:the}",
    "why_takes_red": ", where it can take {rank:red}",
    "why_takes_black": ", where it can take {rank:black}",
    "why_waits": ", where it is at hand for its foundation",
    "why_completes": ", which completes its suit",
    "why_safe": ", which is safe: no card needs to lie on it",
    "why_progress": ", which puts one more card home",
    "hint_peeks": "Hint (peeks at hidden cards): {plan}.",
    "hint_peeks_cards": "Hint (peeks at hidden cards; {cards} can end up home): {plan}.",
    "hint_fair": "Fair hint (no peeking, wins {chance:about}): {plan}.",
    "hint_fair_cards": "Fair hint (no peeking, ends with about {cards:.0f} home): {plan}.",
    "hint_guess": "No winning line was found in time. One legal move is {move}.",
    # How a game stands
    "under_rules": "(Rules: {rules:rules}.)",
    "game_is_won": "This game is won.",
    "winnable": "This game can still be won.",
    "unwinnable": "This game is lost: it can no longer be won.",
    "unknown": "The solver ran out of time: this game may or may not be winnable.",
    "never_winnable": "This deal could never be won: no move of yours lost it.",
    "lost_somewhere": "This game is lost, but time ran out before the losing move was found.",
    "lost_by": "Move {number} lost the game: {move:keys}, {action}.",
    "kept_by": "The win was still there with: {moves}.",
    "kept_option": "{move:keys} ({action})",
    "maybe_more": "Time ran out before every other move was judged.",
    "lost_because": "{account} Why did move {number} lose? {why}",
    "rewound": (
        "Took back {count:move|moves}. The game was lost by {move:keys}, {action}; it can be won "
        "again."
    ),
    "rewound_unexplained": (
        "Took back {count:move|moves}. The game was lost by {move:keys}; it can be won again."
    ),
    "rewound_far": (
        "Took back {count:move|moves}, to a position that can be won. Time ran out, so a later one "
        "may be winnable too."
    ),
    "finish_face_down": "the game cannot be finished while cards lie face down",
    "finish_lost": "the game cannot be finished: it can no longer be won ({rules:rules})",
    "cause_not_a_save": "it holds something other than a saved game, and was left as it is",
    "line_refused": "move {number} of the line: {error}",
    "vegas_redeals": "Vegas scoring allows {limit:redeal|redeals} in draw {draw}",
    "kind_house": "House blend",
    "kind_double": "Double shot",
    "kind_triple": "Triple shot",
    "kind_random": "Random shuffle",
    "kind_custom": "Own position",
    "game_title": "{deal}, {rules:rules}",
    "score_standard": "Score: {score}",
    "score_vegas": "Vegas score: {score}",
    "moves": "Moves: {count}",
    "redeals": "Redeals left: {count}",
    "redeals_none": "Redeals left: 0",
    "redeals_unlimited": "Redeals: unlimited",
    "kind_not_dealt": (
        "the winnable kinds are dealt for draws 1 to 3, and for 4 and 5 with unlimited redeals: "
        "for {rules:rules}, choose the kind random"
    ),
}
