"""Reading and writing deals, positions and moves."""

MESSAGES = {
    # What a file may say: lower case, without accents, and with | between the choices.
    "words_position": "position|positions|view",
    "words_deal": "deal|deals",
    "words_heading": "deal|game|seed|hand",
    "words_source": "source",
    "words_total": "total|totals|sum",
    "words_rules": "rules",
    "words_draw": "draw",
    "words_redeals": "redeals|redeal",
    "words_foundation_return": "foundation return|foundation returns|return from the foundations",
    "words_yes": "yes|true",
    "words_no": "no|false",
    "words_one": "one",
    "words_three": "three",
    "words_or": "or|and|vs",
    "words_unlimited": "unlimited|inf|null|-1",
    "words_no_return": "no return|no returns",
    # What counts as a mention of each rule: regular expressions for whole words.
    "words_about_draw": (
        "\\w*draws?|draw(?:n|ing|count|size|mode)|drew|flip\\w*|threes|at a time|(?:[123]|one|two|"
        "three|single) cards?|turn (?:one|three)|turn\\W*[0-9]+|(?:[13]|one|three|per|"
        "cards?) turn(?:ed)?|^turn$"
    ),
    "words_about_redeals": (
        "\\w*re ?deal\\w*|pass|\\w?passes|recycl\\w*|rounds|unlimited|vegas|casino|(?:through|"
        "thru)(?: the)? (?:deck|stock)"
    ),
    "words_about_foundation_return": (
        "(?:no)?returns?|worry\\w* ?back|(?:cards?|moves?|taking|take) back|(?:from|"
        "off)(?: the)? foundations?"
    ),
    # What we say.
    "read_at_line": "line {line}: {what}",
    "read_through": "{what} (the block ends at line {last})",
    "read_nothing": "the text holds no deal",
    "read_several": (
        "there are several deals (one at line {first}, another at line {second}): keep one, or use "
        "'klondike solve' (read_each in Python)"
    ),
    "read_unknown": "{text} is not a deal in any known format: {formats}",
    "read_newer": "format version {version} needs a newer klondike",
    "read_too_large": "the text is larger than {mebibytes} MiB",
    "read_long_line": "the line is longer than {mebibytes} MiB",
    "read_not_text": (
        "this is not plain text, but perhaps a workbook, an archive or a picture: save it as text "
        "or CSV"
    ),
    "read_not_a_card": "{text} is not a card",
    "read_hidden_card": (
        "some cards are hidden, and a position needs every card: 'klondike advise' takes a table "
        "with unseen cards"
    ),
    "read_spanish_suits": "the suits are read as Spanish: T is clubs, C is hearts and P is spades",
    "read_few_cards": "{count} of 52 cards",
    "read_many_cards": "{count} cards, 52 needed",
    "read_foundation_order": "a foundation lists every card from the ace up, not {text}",
    "read_pile_missing": "pile {number} is missing",
    "read_down_on_up": "a face-down card lies on a face-up one in column {column}",
    "read_as_fresh": (
        "some cards are marked on the wrong side: read as a fresh deal, with only the top cards "
        "face up"
    ),
    "read_as_written": (
        "this looks like a fresh deal, but a covered card is face up: read as written"
    ),
    "read_lost_zero": "{count} digits, 156 needed (a spreadsheet drops a leading 0)",
    "read_rounded": "a spreadsheet rounded the digits to {text}: keep them text",
    "read_bad_code": "card {place} is {code}: ranks run 01 to 13, and suits 1 to 4",
    "read_bad_number": "{text} is not a deal's number",
    "source_range": "a {source} number must be from {low} to {high}",
    "source_has_no_kinds": "a source gives that program's own deal, so no kind can go with it",
    "source_random": "-1 asks Klondike-Solver for a random deal, so it names none",
    "read_bad_row": (
        "this row, which runs to line {last}, cannot be split into cells: look at its quotes"
    ),
    "read_no_cell": "the deal is missing from this row",
    "read_several_cells": (
        "several deals stand side by side: name one column 'position' in a header row"
    ),
    "read_deal_in_comment": "this comment holds a deal, which is not read",
    "read_rule_draw": "draw {value}",
    "read_rule_redeals": "{value:redeal|redeals}",
    "read_rule_redeals_none": "unlimited redeals",
    "read_rule_foundation_return_true": "foundation returns",
    "read_rule_foundation_return_false": "no-return",
    "read_other_rules": "the text says {stated}, but you asked for {given}: leave out {flag}",
    "read_own_rules": "a position line keeps its own rules: {own}, not {other}",
    "read_json_invalid": "not valid JSON at line {line}, near {text}",
    "read_json_cut": "the JSON is cut short",
    "read_json_large": (
        "the JSON is too large (the limits are {mebibytes} MiB for an object, and {depth} levels)"
    ),
    "read_json_unknown_key": "unknown key {text} (known: position, {known})",
    "read_json_twice": "the key {text} is given twice",
    "read_json_array": "a pile must be an array, not {text}",
    "read_save": "in this {program} save, {what}",
    "read_other_game": "the game is {name}, not Klondike",
    "read_game_number": "its number {number}",
    "read_bad_item": "item {number} is damaged or missing",
    "read_bad_xml": "the XML breaks at line {line}",
    "read_bad_attribute": "{name} cannot be {text}",
    "read_doctype": "the DOCTYPE has declarations, which KPat never writes",
    "read_at_state": "state {number} is not valid: {what}",
    "read_at_move": "move {number}, {text}: {what}",
    "read_at_line_move": "line {line}, move {number}, {text}: {what}",
    "read_not_a_move": "not a move (examples: {examples})",
    "read_other_foundation": "the card belongs on foundation {suit}, not {stated}",
    "read_other_count": "the number of cards that fit is {count}, not {stated}",
    "read_early_redeal": "the stock is not empty yet",
    "read_stock_runs_out": "the stock runs out",
    "write_last_redeal": "this notation cannot hold a redeal that no draw follows",
    "write_not_replayed": "MinimalKlondike will not replay this line from move {number}: {why}",
    "write_from_foundation": "it takes no card back from a foundation",
    "write_idle_king": "it moves no king from one empty column to another",
    "write_early_draw": "it draws only just before a move from the waste",
    "write_missed_card": "it does not reach the waste's card by these draws",
    "write_safe_card": "it sends so low a card from the waste only to its foundation",
    "write_only_fresh": "a digit string holds only a fresh deal, not a game under way",
    "write_no_return": "the format {format} cannot hold no-return: give that rule to its reader",
    "read_loose_cards": "{tally}, in no known format: {formats}",
    "read_known_formats": (
        "give a position line, a digit string, a list of 52 cards, a 'Talon:' board, "
        "Klondike-Solver's numbered piles, JSON from Solvitaire or lonelybot, or a game saved by "
        "klondike, KPat or PySolFC"
    ),
    "read_marks_lost": (
        "every card is marked on the same side in a game under way (in JSON, a lower-case suit "
        "means face down): {what}"
    ),
    "read_needs_order": (
        "a list of 52 cards can be dealt in several ways: give --order (order= in Python), one of "
        "{orders}"
    ),
    "read_needs_source": (
        "{text} gives no cards: to name a deal by its number, write that alone on its line or in "
        "its cell, and name the program with --source (source= in Python)"
    ),
    "read_taken_for_title": "{text} is taken for a title: a deal's number stands alone on its line",
    "read_other_source": "the row's source is {stated}, but you asked for {given}",
    "read_extra_cells": "the row has {found:cell|cells}, and the header {wanted}",
    "read_spaced_header": (
        "under {text}, the last number, {number}, may be the redeals or another column: separate "
        "the columns with commas or tabs, or give --redeals (redeals= in Python)"
    ),
    "read_rule_redeals_vegas": "Vegas",
    "read_in_doubt": "{doubt}: give {flags}",
    "read_flag_draw": "--draw (draw= in Python)",
    "read_flag_redeals": "--redeals (redeals= in Python)",
    "read_flag_foundation_return": "--return or --no-return (rules= in Python)",
    "read_mention": "{text} on line {line} mentions the rules, but does not plainly state them",
    "read_field": "the column or key {text} may be about the rules, but is not named for one",
    "read_blank": "the cell for {text} is blank, where other rows may have a value",
    "read_unreadable": "{text} is no value for its rule",
    "read_two_columns": "two columns give different values for one rule",
    "read_footer": "{text} on line {line} stands below this deal, and may be meant for it",
    "read_xml_deep": "the XML is nested deeper than any game",
    "read_digits": "{count} digits, 156 needed",
    "read_line_against_label": "the position says {own}, but the text beside it says {other}",
    "read_last_number": (
        "{text} may or may not belong to this position's rules: join it to them with a space, or "
        "take it out"
    ),
}
