"""Why a position is lost."""

MESSAGES = {
    # The leading sentence. Sentences get their capital letter later.
    "loss_lead": "{stuck} can never move.",
    "loss_lead_plural": "{stuck} are stuck: none of these cards can be the first to move.",
    "loss_lead_cases": (
        "whether you try to move {first:list} before {second:list} or after it, some cards are "
        "stuck for good, each waiting for another."
    ),
    "loss_lead_cases_always": (
        "whether you try to move {first:list} before {second:list} or after it, some cards are "
        "stuck for good, each waiting for another, and always {stuck}."
    ),
    "loss_no_reason": (
        "no short reason was found: the solver has proved that every line of play fails."
    ),
    # The steps
    "loss_waits": "{cards:list} cannot go home before {awaited}.",
    "loss_waits_plural": "{cards:list} cannot go home before {awaited}.",
    "loss_waits_alone": "it cannot go home before {awaited}.",
    "loss_carries": (
        "{cards:list} cannot go home: that would leave {children:list} short of a place "
        "(step {see})."
    ),
    "loss_carries_child": (
        "{cards:list} cannot go home: {children:list} can lie only on it, and pins it (step {see})."
    ),
    "loss_if_home": "with {by:list} home, {sentence}",
    "loss_needs_parent": "{cards:list} has no place: it needs {parent}, but {places}.",
    "loss_needs_parent_plural": "{cards:list} have no place: each needs {parent}, but {places}.",
    "loss_needs_parent_alone": "it needs {parent}, but {places}.",
    "loss_share_parents": (
        "{cards:list} cannot both have a place: each needs {parent} of its own, but {places}."
    ),
    "loss_needs_space": "{cards:list} needs an empty column, but all seven are held, by {held_by}.",
    "loss_needs_space_plural": (
        "{cards:list} each need an empty column, but all seven are held, by {held_by}."
    ),
    "loss_share_spaces": (
        "{cards:list} cannot both have an empty column: too many are held, by {held_by}."
    ),
    "loss_rival_placed": "{cards:list} lies on a face-up card, and so takes up a place already.",
    "loss_rival_covers": (
        "{cards:list} lies on {stuck:list}, so it has to move first, and then takes up {spot}."
    ),
    "loss_rival_first": (
        "in this case {cards:list} has moved before {stuck:list} can, and takes up {spot} (see "
        "step {see})."
    ),
    "loss_rival_covers_first": (
        "{cards:list} lies on {under:list}, so in this case it too moves before {stuck:list}, and "
        "takes up {spot} (see step {see})."
    ),
    "loss_skipped": (
        "{cards:list} never comes up: {draw} leaves it under {covers:list}, which is stuck, and "
        "{shift}."
    ),
    "loss_skipped_plural": (
        "{cards:list} never come up: {draw} leaves them under {covers:list}, which is stuck, and "
        "{shift}."
    ),
    "loss_case": (
        "a win has to move both {first:list} and {second:list}, so there are two cases. Suppose "
        "that it moves {first:list} first{also}."
    ),
    "loss_other_case": "suppose instead that a win moves {first:list} before {second:list}{also}.",
    "loss_case_stuck": ", and take a moment when {stuck} has not moved yet",
    "loss_case_stuck_plural": ", and take a moment when none of {cards:faces} has moved yet",
    "loss_follows": "in this case {cards:list} cannot move before {awaited}.",
    "loss_follows_plural": "in this case {cards:list} cannot move before {awaited}.",
    "loss_assumption": "suppose that {stuck} has not moved yet.",
    "loss_assumption_plural": "suppose that none of {cards:faces} has moved yet.",
    "loss_conclusion": "so {stuck} can never move, and no win has this order.",
    "loss_conclusion_plural": (
        "so none of {cards:faces} can be the first to move, and no win has this order."
    ),
    # Where a card is that is wanted
    "loss_which": "{cards:list}, which {place}",
    "loss_are": "{cards:list} {place}",
    "loss_is_under": "lies under {by:list}",
    "loss_is_under_plural": "lie under {by:list}",
    "loss_is_under_it": "lies under it",
    "loss_is_under_it_plural": "lie under it",
    "loss_is_stuck": "is stuck in {pile}",
    "loss_is_stuck_plural": "are stuck in {pile}",
    "loss_is_skipped": "never comes up",
    "loss_is_skipped_plural": "never come up",
    "loss_is_home_for_good": "cannot come back from its foundation",
    "loss_is_home_for_good_plural": "cannot come back from the foundations",
    "loss_is_leaving": "is already home",
    "loss_is_talon": "would have to come from {pile}",
    "loss_is_talon_plural": "would have to come from {pile}",
    "loss_is_home": "would have to come back from its foundation",
    "loss_is_home_plural": "would have to come back from the foundations",
    "loss_is_moved": "would need a place too",
    "loss_is_moved_plural": "would need a place too",
    "loss_ruled_out": "{places}, which step {see} rules out",
    "loss_ruled_out_beside": (
        "{places}, which step {see} rules out while {beside:list} takes up a place"
    ),
    "loss_leaves_one": "{places}; that leaves at most {other:list} for the two of them",
    # Why the draws stay as they are
    "loss_no_redeal": "there is no redeal to change that",
    "loss_no_shift": "no earlier card is ever played to shift the draws",
    "loss_small_shift": (
        "of the earlier cards at most {played:list} can be played, "
        "which shifts the draws by only {count:card|cards}"
    ),
    "loss_refused": "{shift} ({refused:list} comes up, but is stuck too)",
    "loss_refused_plural": "{shift} ({refused:faces} come up, but are stuck too)",
    # Other parts
    "loss_red": "{rank:red}",
    "loss_black": "{rank:black}",
    "loss_spot": "a place",
    "loss_spot_king": "a column of its own",
    "loss_draw": "draw {number}",
    "loss_drawing": "drawing",
    "loss_holders": "{holders:faces}",
    "loss_holders_with_king": (
        "{holders:faces} (a king that moves needs a column of its own, and keeps one until it "
        "goes home)"
    ),
    "loss_group": "{cards:list}",
    "loss_group_and_talon": "{cards:list} (and {talon:faces} in {pile})",
    "loss_pile_column": "its column",
    "loss_pile_stock": "the stock",
    "loss_pile_waste": "the waste",
    "loss_pile_talon": "the stock and the waste",
    # `klondike analyze`
    "analyze_file": "a saved game: ours, KPat's or PySolFC's",
    "analyze_goal": "judge moves by the win, or by cards home (default: cards in Vegas)",
    "analyze_all": "print every move, not only those that mattered",
    "analyze_timeout": "seconds for the whole game",
    "analyze_json": "print one JSON object, with every move",
}
