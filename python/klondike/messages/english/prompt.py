"""The game at the prompt. Text between backticks is something to type, and tabs part a list."""

_HELP = """\
Moves, as many on a line as you like (suits: c d h s)
`Enter`\tdraw\t`35`\tcolumn 3 to column 5
`w3`\twaste to column 3\t`3f`\tcolumn 3 to its foundation
`wf`\twaste to its foundation\t`fh5`\thearts foundation to column 5
`7h`\tthe 7♥ to where it fits\t`7h to 8s`\tor `7h3`, or `7h home`
`auto`\tsend the safe cards home\t`auto on`\tdo that after every move
Help from the solver: all but `fair` look at hidden cards
`hint`\ta move that wins\t`check`\tcan this still be won?
`fair`\tthe best move in sight\t`indicator`\tshow that all the time
`go`\tplay the hint\t`why`\twhy the game is lost
`solution`\tthe whole winning line\t`review`\tthe moves that mattered
`finish`\tplay out a face-up game\t`rewind`\tback to before the loss
The game (one command on a line)
`undo`\talso `u`, or `undo 5`\t`new`\tthe New game menu
`redo`\talso `r`, or `redo 5`\t`resume`\tan unfinished game
`restart`\tthis deal from the start\t`resign`\tcount this game as lost
`table`\tshow the table again\t`save` FILE\tkeep it in a file
`position`\tthe table as one line\t`load` FILE\tours, KPat's or PySolFC's
`rules`\thow to play\t`stats`\twins and streaks
`score`\thow points are counted\t`language`\tcambiar a español
`describe`\tthe table in words\t`quit`\tyour game is saved"""

_SCORING = """\
Standard scoring, which never falls below 0
  +5\twaste to column
 +10\twaste or column to foundation
  +5\tcard turned up
 -15\tfoundation to column
-100\teach redeal, in draw 1
 -20\teach redeal from the third on, in any other draw
So `wf` earns 10, and the same card by way of a column earns 15.
Vegas scoring, in dollars
 -52\tthe deal
  +5\teach card on a foundation
Vegas allows no redeal in draw 1, one in draw 2, and otherwise two. Your balance runs on from game \
to game.
Undo restores the score. Time earns no points. `new` lets you choose the scoring."""

_MENU = """\
New game: {rules:rules}
{mark[draw_1]} `1`\tDraw 1: easier
{mark[draw_3]} `3`\tDraw 3: the classic game
\t
{mark[house]} `house`\tHouse blend: winnable, and forgiving
{mark[double]} `double`\tDouble shot: winnable, with some planning
{mark[triple]} `triple`\tTriple shot: winnable, with careful planning
{mark[random]} `random`\tRandom shuffle: may have no solution
\t
{mark[standard]} `standard`\tStandard scoring
{mark[vegas]} `vegas`\tVegas scoring: few redeals, and random shuffles

Other rules: `draw=5`, `redeals=2` or `unlimited`, `no-return` or `return`.
Enter deals. Or type changes, such as `1 double` or `#42`, or `cancel`."""

MESSAGES = {
    # The table
    "stock": "stock",
    "waste": "waste ({count})",
    "foundations": "foundations",
    "said_card": "{rank} of {suit}",
    "said_untold": "a card not yet told",
    "said_empty": "empty",
    "said_stock": "Stock: {count:card|cards}.",
    "said_waste": "Waste: {count:card|cards}. From the top: {cards}.",
    "said_no_waste": "Waste: empty.",
    "said_foundation": "Foundation of {suit}: {cards}.",
    "said_column": "Column {column}: {cards}.",
    "said_deep_column": "Column {column}: {count} face down, then {cards}.",
    "balance": "Balance: {balance}",
    "dollars": "{sign}${amount}",
    "light_winnable": "Can be won",
    "light_unwinnable": "Can no longer be won",
    "light_unknown": "Not decided yet",
    "enter_to_go_back": "Enter goes back.",
    # Playing
    "welcome": "Enter draws. Move with `35`, `w3` or `7h`. Try `hint`, `help` or `rules`.",
    "may_be_lost": "A random shuffle may have no solution.",
    "won": (
        "You won in {count:move|moves}, with a score of {score}! Time played: {time}.\n"
        "Type `new` to deal again."
    ),
    "streak": "That is {count} wins in a row.",
    "already_won": "This game is won. Type `new` to deal again.",
    "stuck_win": "No move helps, even after going through the stock. Try `undo` or `new`.",
    "stuck_but_winnable_deal": (
        "No move helps, even after going through the stock. Try `rewind` or `new`."
    ),
    "stuck_cards": "No more cards can go home. Try `review` or `new`.",
    "offer_finish_win": "Every column is face up: `finish` plays the rest, if it can be won.",
    "moves_remain": "A whole pass without a move, but moves remain. `fair` or `hint` can help.",
    "offer_finish_cards": (
        "No card is left to turn up: `finish` sends home as many cards as it can."
    ),
    "sent_home": "Sent home: {cards:list}.",
    "nothing_is_safe": "No card is safe to send home now.",
    "auto_on": "Safe cards will go home after every move. `auto off` stops that.",
    "auto_off": "Cards go home only when you say so.",
    "nothing_to_undo": "There is nothing to undo.",
    "nothing_to_redo": "There is nothing to redo.",
    "restarted": "Back at the start. `redo` replays your moves.",
    # The solver's help
    "offer_rewind": "`rewind` goes back to the last moment when it could.",
    "hint_keys": "Type `{moves:keys}`, or `go` to have it played.",
    "played_peeking": "Played `{moves:keys}`, from a hint that peeks.",
    "played_fair": "Played `{moves:keys}`, without peeking.",
    "no_fair_hint": "From the cards you have seen, no move looks promising. `hint` would peek.",
    "no_more_cards": "No way was found to send more cards home. Type `new` to deal again.",
    "solution": "A win in {count:move|moves} (peeks at hidden cards):\n{moves:keys}",
    "indicator_on": "The indicator is on. It peeks at hidden cards.",
    "indicator_off": "The indicator is off.",
    "why_reveals": "The reason shows hidden cards:",
    "finish_too_soon": "`finish` cannot play while cards lie face down.",
    "thinking": "Thinking... (Ctrl-C stops)",
    "reviewing": "Move {done} of {total}... (Ctrl-C stops)",
    "interrupted": "Stopped.",
    # What cannot be done
    "refused": "Cannot play `{text}`: {cause}.",
    "refused_line": "Nothing was played, because of `{text}`: {cause}.",
    "refused_unseen": (
        "Nothing was played: a move after `{text}` is not possible. Stop at `{text}`, and see "
        "what it brings into sight."
    ),
    "how_to_move": (
        "Name a card or a column, and its place if you like: `7h`, `7h to 3`, `3 to 5` or `ace "
        "of clubs home`. Alone, `draw` draws."
    ),
    "how_to_send_home": (
        "Type `auto` alone, with a card as in `auto 7h`, or as `auto on` or `auto off`."
    ),
    "one_command": "`{text}` needs a line to itself: a line holds one command, or only moves.",
    "bad_argument": "That command does not take `{text}`. `help` shows how to use it.",
    "not_understood": "`{text}` is not a move or a command. `help` lists them.",
    "did_you_mean": "`{text}` is not a move or a command. Did you mean `{guess}`?",
    "flood": "Also refused, and not shown: {count:line|lines}.",
    "problem": "Warning: {error}.",
    "error": "Error: {error}.",
    # Leaving and coming back
    "how_to_leave": "To leave, type `quit` or press Ctrl-C again.",
    "goodbye": "See you soon.",
    "game_saved": "Your game is saved.",
    "game_kept": "Your last game is kept: `resume` returns to it.",
    "counted_as_won": "Its win was certain, so it counts as won.",
    "cashed_in": "With the cards that could still go home, its Vegas score is {score}.",
    "resigned": "You resigned: this game counts as lost. Try `review`, or `new` to deal again.",
    "win_stands": "This game has already counted as won, and that stands. `new` deals another.",
    "not_saving": "This game is not being saved: {error}. `save FILE` can put it elsewhere.",
    "needs_file": "Name the file too, as in `save game.json` or `load game.json`.",
    "another_game": (
        "{path} holds another game. Choose another name, or type `overwrite {path}` to replace it."
    ),
    "saved_as": "Saved as {path}.",
    "saved_game": "{title}, {count:move|moves}",
    "ask_resume": "Resume your unfinished game ({game})? [Y/n]",
    "offer_resume": "`resume` goes back to your unfinished game ({game}).",
    "resumed": "Here is your game, as you left it.",
    "nothing_to_resume": "There is no other unfinished game.",
    "which_to_resume": "Choose one, as in `resume 1`.",
    # The menu and the statistics
    "menu_unknown": "`{text}` is not one of the choices.",
    "menu": _MENU,
    "menu_bad_draw": "`{text}` will not do: a draw turns from 1 to 24 cards.",
    "menu_bad_redeals": "`{text}` will not do: give a number, or `redeals=unlimited`.",
    "statistics_heads": "Played|Won|Share|Streak|Best|Helped|Open|Time",
    "statistics_standard": "Draw {draw}, standard",
    "statistics_vegas": "Draw {draw}, Vegas",
    "statistics_note": (
        "Helped: wins with the solver, or on a deal that you knew. Open: not yet ended."
    ),
    "statistics_balance": "Vegas balance: {balance} over {count:game|games}.",
    "no_statistics": "You have not played a game yet.",
    "statistics_skipped": "Left out, as damaged or too new: {count:line|lines} of {path}.",
    "help": _HELP,
    "scoring": _SCORING,
    # The options of `klondike play`
    "play_epilog": (
        "The rules, the kind and the scoring default to the last choice in the 'new' menu. "
        "With --deal they default to draw 3, house and standard, so that a number can be shared."
    ),
    "play_deal": "play deal number N",
    "play_file": "a saved game, or a file with one deal in it",
    "play_position": "play from this position",
    "play_scoring": "standard, or vegas, which also limits the redeals",
    "companion_position": "join a game at this view, with ?? for each card that you have not seen",
    "play_ascii": "use no suit symbols or accents",
    "position_has_rules": "{given} holds its own deal, so {option} cannot go with it",
    "source_needs_deal": "--source needs --deal or a file",
}
