"""How to play, in topics that each fit a narrow screen."""

MESSAGES = {
    "lessons": """\
How to play Klondike. Choose a topic:
`rules goal`\twhat you are trying to do
`rules layout`\tdealing the cards by hand
`rules moves`\twhich card goes where
`rules stock`\tdraw 1 and draw 3
`rules ending`\twinning, and being stuck
`rules glossary`\tthe game's words""",
    "lesson_goal": """\
Klondike is played alone, with one deck of 52 cards and no jokers.

The goal is to get every card onto the four foundations, one for each suit. Each starts with its \
ace and goes up in order: A, 2, 3 and so on to 10, J, Q, K.

Most cards start out of reach, face down in the columns or in the stock. You dig them out by \
moving the face-up cards from column to column.

Hearts ♥ and diamonds ♦ are red. Clubs ♣ and spades ♠ are black.
Next: `rules layout`.""",
    "lesson_layout": """\
To lay out a real deck, shuffle it. Deal a row of seven cards from left to right, the first face \
up and the rest face down.

Deal another row on top, a little lower, starting at the second column: again only its first card \
is face up. Go on like that, starting one column further each time.

You end with seven columns of 1 to 7 cards, each with its last card face up.

The 24 cards left over are the stock. Put it face down at the top left, with room beside it for \
the waste and the four foundations.
Next: `rules moves`.""",
    "lesson_moves": """\
A column builds down in alternating colours: a red 9 goes on a black 10. Any face-up card can \
move, and takes the cards on it along (`35` moves from column 3 to 5).

A face-down card that is uncovered turns up. Only a king, alone or heading a run, enters an empty \
column.

A column's last card goes to its foundation if it is an ace, or the next of its suit (`3f`). The \
waste's top card goes to a column (`w3`) or its foundation (`wf`).

A foundation's top card may come back to a column (`fh5`), except in a no-return game.
Next: `rules stock`.""",
    "lesson_stock": """\
You may draw at any time (Enter). That turns cards from the stock onto the waste, face up. Only \
the waste's top card, on the right, can be played. Playing it frees the one under it.

In draw 1 you turn one card at a time, so each comes into play.

In draw 3 you turn three together, or the last one or two, so you reach only every third card. \
Once you play one, the next pass brings others to the top.

When the stock runs out, drawing turns the waste over, unshuffled, to make it again. That is a \
redeal. Some games limit them.
Next: `rules ending`.""",
    "lesson_ending": """\
You win when all 52 cards are on the foundations. Turn up face-down cards whenever you can, and \
send aces and twos home at once.

If a whole pass through the stock gives you no move, try moving part of a run to free a card for \
its foundation, or bringing a card back from a foundation to hold another.

If nothing works, the game is lost. That is common: some shuffles cannot be won at all.

Here you can ask for a `hint`, `undo` moves, `rewind` to when you could still win, `resign`, or \
start a `new` game.
Next: `rules glossary`.""",
    "lesson_glossary": """\
`Klondike`\tthe classic solitaire, or patience, named after a gold-rush region of Canada
`columns`\tthe seven piles where you arrange cards
`foundations`\tthe four piles, one a suit, from ace to king; also called home
`stock`\tthe face-down pile that you draw from
`waste`\twhere drawn cards lie, face up
`run`\tcards going down in alternating colours
`suit`\tclubs ♣, diamonds ♦, hearts ♥ or spades ♠
`redeal`\tturning the waste over to make the stock again
`A J Q K`\tace (1), jack (11), queen (12), king (13)""",
}
