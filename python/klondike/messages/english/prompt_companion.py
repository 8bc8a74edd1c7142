"""The companion for a real deck."""

MESSAGES = {
    "companion_title": "Your cards, {rules:rules}",
    "companion_welcome": "Tell me each card that you see, and I will say what to play. Try `help`.",
    "companion_resumed": "Here is your game, as you left it. `new` starts another.",
    "companion_left": "`undo` goes back to your last game.",
    "cause_not_a_real_game": "its cards and its turns do not make a game",
    "ask_seven": (
        "Which seven cards are face up, from left to right? Type them like `7h 10s kd ...` (c "
        "clubs, d diamonds, h hearts, s spades). For a game under way, type `join`."
    ),
    "ask_turned_up": "Which card turned up in column {column}?",
    "companion_advice": "{hint}\nPress Enter to accept (`{moves:keys}`), or type another move.",
    "companion_finished": (
        "Nothing is hidden now, so here is the rest. Play these moves in order:\n{moves:keys}"
    ),
    "ask_drawn": "Which card did you draw?",
    "ask_several_drawn": "Which {count} cards did you draw? Type the one on top last.",
    "companion_undone": "Took back `{moves:keys}`.",
    "companion_won": "You won in {count:move|moves}! `new` starts another game.",
    "companion_no_advice": (
        "From the cards seen, no move looks promising. Type a move of your own, `undo` or `new`."
    ),
    "cards_first": "Nothing was played. First I need to know each card that comes into sight.",
    "unreadable_card": "`{text}` is not a card. Type a rank and a suit, as in `7h`, `10s` or `kd`.",
    "wrong_count": "That is {found:card|cards}, and I need {needed}.",
    "typed_twice": "You typed {card:the} twice.",
    "seen_before": (
        "I already have {card:the}, so that would be twice. "
        "If the earlier one was the slip, use `undo` or `fix`."
    ),
    "how_to_fix": "Give the card that you told me and then the true one, as in `fix 7h 7d`.",
    "cannot_fix": "With {card:the} there, a move already made would be illegal. `undo` goes back.",
    "how_to_join": (
        "Type `join` and nine piles, with a slash between them: the seven columns, the top cards "
        "of the foundations, and the waste. Start each pile at the bottom. A column with two "
        "cards face down is `2+9s 8h`. For example:\n`join kh / 1+7c / 2+9s 8h / / 4+6d / 5+jc / "
        "6+4s / ac 2d / 3h qs 5c`"
    ),
    "companion_help": """\
Type a card as its rank and suit: `7h`, `10s`, `kd`, `ac`.
`Enter`\tyou have made the advised move
`d`\tyou drew instead
`35`, `3f`\tyou moved from column 3 to column 5, or to its foundation
`w3`, `wf`\tyou moved the waste's card
`undo`\ttake back what you typed last
`fix 7h 7d`\tthe 7♥ that you told me is really the 7♦
`new`\tanother game; also `new draw=1 vegas`
`join`\ttake up a game under way
`resume`\tanother unfinished game
`describe`\tthe table in words
`table`\tshow the table again
`rules`\thow to play, and to lay out the cards
`language`\tcambiar a español
`quit`\tyour game is saved""",
}
