"""What a player can type. A "spellings_" message lists meanings, each with its words."""

MESSAGES = {
    "spellings_commands": (
        "draw: draw; undo: undo, u, back; redo: redo, r; restart: restart; auto: auto; "
        "hint: hint, h; fair: fair, advice, hint fair, fair hint; go: go, g; "
        "solution: solution, solve; finish: finish; check: check; indicator: indicator; why: why; "
        "review: review; rewind: rewind; new: new, n, menu; resign: resign, give up, surrender; "
        "resume: resume; save: save; overwrite: overwrite; load: load; table: table; "
        "describe: describe; position: position; score: score, scoring; stats: stats, statistics; "
        "rules: rules; language: language; help: help, ?; quit: quit, q, exit; fix: fix; join: join"
    ),
    "spellings_moves": (
        "move: move, play, put; to: to, on, onto; waste: w, waste; "
        "foundation: f, foundation, foundations, home; times: times, time; cards: cards, card; "
        "filler: the, from, column, its, of"
    ),
    "spellings_ranks": (
        "A: ace; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 8: eight; 9: nine; T: ten; "
        "J: jack; Q: queen; K: king"
    ),
    "spellings_suits": "C: clubs; D: diamonds; H: hearts; S: spades",
    "spellings_suit_letters": "C: c, ♣, ♧; D: d, ♦, ♢; H: h, ♥, ♡; S: s, ♠, ♤",
    "spellings_menu": (
        "house: house; double: double; triple: triple; random: random; standard: standard; "
        "vegas: vegas; draw: draw; redeals: redeals; unlimited: unlimited; return: return; "
        "no-return: no-return, no return; cancel: cancel, back; "
        "filler: game, blend, shot, shuffle"
    ),
    "spellings_lessons": (
        "goal: goal, aim; layout: layout, setup, deal; moves: moves; stock: stock; "
        "ending: ending, winning, stuck; glossary: glossary"
    ),
    "spellings_answers": "yes: yes, y, on, always; no: no, n, off, never",
    "spellings_languages": "en: en, english; es: es, spanish",
    # Why a typed move is refused
    "card_is_home": "{card:the} is on its foundation, and comes back only if you name a column",
    "already_home": "{card:the} is already on its foundation",
    "takes_no_card": "{card:the} is not the last card of a column",
    "foundation_to_foundation": "from a foundation, a card can only go to a column",
    "draw_size": (
        "in this game a draw turns {size:card|cards}. To draw more than once, type `draw 2 times`. "
        "For a move afterwards, put a comma before it"
    ),
}
