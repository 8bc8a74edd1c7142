"""Why a position is lost."""

MESSAGES = {
    # A deadlock. Sentences get their capital letter later.
    "loss_never": "{cards:list} can never move.",
    "loss_never_plural": "{cards:list} block one another, and can never move.",
    "loss_it_waits": "it cannot go home before {lower}.",
    "loss_waits": "{card:the} cannot go home before {lower}.",
    "loss_strands": "{card:the} cannot go home, because it is needed in the columns.",
    "loss_it_needs": "it needs {parent}, but {places}.",
    "loss_needs": "{card:the} needs {parent}, but {places}.",
    "loss_fetched_needs": "to come into a column, {card} needs {parent}, but {places}.",
    "loss_need_both": "together, {cards:list} need both {parents:list}, but {places}.",
    "loss_rival_placed": "{card:the} takes up a place already, and cannot go home before {lower}.",
    "loss_rival_moves": (
        "{card:the} has to move first, to uncover {under:the}, and takes up a place: "
        "it cannot go home before {lower}."
    ),
    "loss_skipped_first": (
        "the draws always leave {card:the} under {following:the}, which can never be played."
    ),
    "loss_skipped": (
        "the draws always skip {card:the}: no card before it can ever be played, "
        "nor can {following:the} after it."
    ),
    "loss_skipped_but": (
        "the draws always skip {card:the}: before it, at most {cards:list} can be played, "
        "and {following:the} after it never can."
    ),
    "loss_no_redeal": (
        "with no redeal left, {cards:list} can be reached only by playing {cover:the}, "
        "which never finds a place."
    ),
    # Its parts
    "loss_red": "{rank:red}",
    "loss_black": "{rank:black}",
    "loss_which": "{card:the}, which {place}",
    "loss_blocked_too": "{card:the}, which is blocked too",
    "loss_are": "{cards:list} {place}",
    "loss_would_be_home": "{card:the} would be gone",
    "loss_under_it": "lies under it",
    "loss_under_it_plural": "lie under it",
    "loss_under": "lies under {cover:the}",
    "loss_under_plural": "lie under {cover:the}",
    "loss_never_up": "never comes up",
    "loss_never_up_plural": "never come up",
    "loss_in_stock": "is in the stock",
    "loss_in_stock_plural": "are in the stock",
    "loss_in_waste": "is in the waste",
    "loss_in_waste_plural": "are in the waste",
    "loss_home": "is on its foundation",
    "loss_home_plural": "are on the foundations",
    "loss_home_for_good": "cannot come back from its foundation",
    "loss_home_for_good_plural": "cannot come back from the foundations",
    # Its gist
    "loss_not_both": "{cards:list} cannot both move, whichever goes first.",
    "loss_not_all": "{cards:list} cannot all move, in whatever order you play.",
    "loss_compete": "{cards:list} compete for {parent}.",
    "loss_covers_needed": "what they need lies under them: {piles}.",
    "loss_lies_on": "{card:the} covers {cards:list}",
    "loss_next": "{first}; {last}",
    "loss_each_waits": (
        "each blocked card waits for one that would let it go home, or give it a place, "
        "directly or by way of the stock: {waits}."
    ),
    "loss_waits_for": "{card:the} for {wants}",
    "loss_the": "{card:the}",
    "loss_column": "an empty column",
    "loss_comma": "{first}, {last}",
    "loss_or": "{first} or {last}",
    "loss_none_freed": "between them, they keep all of that out of reach.",
    "loss_talon_needed": "the draws never bring up {cards:list}.",
    # A standstill
    "loss_runs_out": "whatever you play, the game soon runs out of moves.",
    "loss_has_run_out": "the game has run out of useful moves.",
    "loss_none_played": "no card can ever be played from the stock or the waste.",
    "loss_only_played": "only {cards:list} can ever be played from the stock or the waste.",
    "loss_only_played_plural": "only {cards:list} can ever be played from the stock or the waste.",
    "loss_only_turned_up": "only {cards:list} can ever be turned up.",
    "loss_only_turned_up_plural": "only {cards:list} can ever be turned up.",
    "loss_blocked_columns": "{cards:list} never finds a place, so what it covers stays face down.",
    "loss_blocked_columns_plural": (
        "{cards:list} never find a place, so what they cover stays face down."
    ),
    "loss_blocked_talon": "{cards:list} comes up, but never finds a place.",
    "loss_blocked_talon_plural": "{cards:list} come up, but never find a place.",
    "loss_no_reason": (
        "no short reason was found: the solver has proved that every line of play fails."
    ),
    # `klondike analyze`
    "analyze_file": "a saved game: ours, KPat's or PySolFC's",
    "analyze_goal": "judge moves by the win, or by cards home (default: cards in Vegas)",
    "analyze_all": "print every move, not only those that mattered",
    "analyze_timeout": "seconds for the whole game",
    "analyze_json": "print one JSON object, with every move",
}
