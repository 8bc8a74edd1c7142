"""Reading and writing deals, positions and moves."""

MESSAGES = {
    "words_position": "position|positions|view",
    "words_deal": "deal|deals|game|seed",
    "words_source": "source",
    "words_rules": "rules",
    "words_draw": "draw",
    "words_redeals": "redeals|redeal",
    "words_foundation_return": "foundation return|foundation returns|return from the foundations",
    "read_at_line": "line {line}: {what}",
    "read_through": "{what} (the block ends at line {last})",
    "read_nothing": "the text holds no deal",
    "read_several": (
        "the text holds several deals (one at line {first}, another at line {second}): "
        "use read_each"
    ),
    "read_unknown": (
        "{text} is not a deal in any known format: give a position line, a digit string, "
        "a list of 52 cards, a 'Talon:' board, Klondike-Solver's numbered piles, "
        "JSON from Solvitaire or lonelybot, or a game saved by klondike, KPat or PySolFC"
    ),
    "read_printed_table": (
        "this is Solvitaire's printed table, which cannot be read: give the deal in its JSON format"
    ),
    "read_newer": "format version {version} needs a newer klondike",
    # Files.
    "read_too_large": "the text is larger than {mebibytes} MiB",
    "read_long_line": "the line is longer than {mebibytes} MiB",
    "read_not_text": "this is {what}, not plain text",
    "read_is_zip": "a zip archive, a workbook or a document",
    "read_is_document": "a workbook or a document",
    "read_is_gzip": "compressed with gzip",
    "read_is_pdf": "a PDF",
    "read_is_rich_text": "rich text",
    "read_is_picture": "a picture",
    "read_is_binary": "binary data",
    "read_is_program": "a program",
    # Places.
    "read_the_line": "the line",
    "read_column": "column {number}",
    "read_column_at": "column {number} (line {line})",
    "read_pile_at": "pile {number} (line {line})",
    "read_foundations_at": "the foundations (line {line})",
    "read_stock": "the stock",
    "read_waste": "the waste",
    "read_talon_at": "the talon (line {line})",
    "read_foundations": "the foundations",
    "read_card_list": "the list of cards",
    # Cards.
    "read_not_a_card": "{text} in {where} is not a card",
    "read_hidden_card": (
        "{where} hides a card as {text}, and a position needs every card: "
        "'klondike advise' takes a table with unseen cards"
    ),
    "read_spanish_suits": "the suits are read as Spanish: T is clubs, C is hearts and P is spades",
    "read_few_cards": "{count} of 52 cards",
    "read_many_cards": "{count} cards, 52 needed",
    "read_foundation_order": "a foundation lists every card from the ace up, not {text}",
    "read_pile_missing": "pile {number} is missing",
    "read_down_on_up": "{down} lies face down on the face-up {up} in column {column}",
    "read_marking_brackets": "angle brackets mean face down",
    "read_marking_case": "a lower-case suit means face down",
    "read_marking_dash": "a dash means face down",
    "read_marks_up": "every card is marked face up ({marking})",
    "read_marks_down": "every card is marked face down ({marking})",
    "read_marks_mixed": "a card is marked on the wrong side ({marking})",
    "read_as_fresh": "{doubt}: read as a fresh deal, with only the top cards face up",
    "read_under_way": "{doubt} in a game under way",
    "read_as_written": (
        "this looks like a fresh deal, but has {cards} face up ({marking}): read as written"
    ),
    # Numbers.
    "read_digit_count": "{count} digits, 156 needed",
    "read_lost_zero": "155 digits, 156 needed (a spreadsheet drops a leading 0)",
    "read_rounded": "a spreadsheet rounded the digits to {text}: keep them text",
    "read_not_a_digit": "{text} at character {place} is not a digit",
    "read_bad_code": "card {place} is {code}: ranks run 01 to 13, and suits 1 to 4",
    "read_bad_seed": "{text} is not a Klondike-Solver game number",
    "read_bad_number": "{text} is not a deal's number",
    "source_range": "a {source} number must be from {low} to {high}",
    "source_has_no_kinds": "a source gives that program's own deal, so no kind can go with it",
    "source_random": "-1 asks Klondike-Solver for a random deal, so it names none",
    # Tables and comments.
    "read_bad_row": "not a row of a table: {cause}",
    "read_other_delimiter": "the header is separated by {delimiter!r}, but this row is not",
    "read_empty_cell": "the position's cell is empty",
    "read_no_cell": "no cell of this row holds a deal",
    "read_several_cells": "several cells hold a deal: name one column 'position' in a header row",
    "read_other_cell": "another deal stands beside this one, and is not read",
    "read_tab_number": (
        "{text} after the tab may be the redeals or another cell: "
        "use a space, or a header row that names the column 'position'"
    ),
    "read_deal_in_comment": "this comment or note holds a deal, which is not read",
    # Rules.
    "read_rule_draw": "draw {value}",
    "read_rule_redeals": "{value:redeal|redeals}",
    "read_rule_redeals_none": "unlimited redeals",
    "read_rule_foundation_return_true": "foundation returns",
    "read_rule_foundation_return_false": "no-return",
    "read_bad_rule": "{text} is not {wanted}",
    "read_wanted_draw": "a draw from 1 to 24",
    "read_wanted_redeals": "a number of redeals, or 'unlimited'",
    "read_wanted_passes": "a number of passes, or 'unlimited'",
    "read_wanted_truth": "'yes' or 'no'",
    "read_two_rules": "the row says both {first} and {second}",
    "read_other_rules": "the text says {stated}, but you asked for {given}",
    "read_line_against_column": "the position line says {own}, but the text beside it says {other}",
    "read_own_rules": "a position line keeps its own rules: {own}, not {other}",
    "read_rules_below": "{text} is taken for the rules of the deal above it alone",
    "read_rules_above": "{text} is taken for the rules of the deals below it, not of the one above",
    "read_wrapped_number": "the line breaks between two digits, which may be one number or two",
    "read_number_below": (
        "{text} on the next line may be this position's redeals: "
        "put it on the same line, or take it out"
    ),
    "read_rules_in_comment": "a comment or note says {rule}, but sets no rule",
    "read_unclear_rules": (
        "{text} sets no rule: to set one, write it like 'draw 1', 'redeals 2' or 'no-return'"
    ),
    # JSON.
    "read_json_invalid": "not valid JSON at line {line}, near {text}: {cause}",
    "read_json_cut": "the JSON is cut short: its closing }} is missing",
    "read_json_large": "the JSON object is larger than {kibibytes} KiB",
    "read_json_deep": "the JSON is nested more than {limit} deep",
    "read_json_inner": "the JSON has an object inside an object, and no 'position' of its own",
    "read_json_unknown_key": "unknown key {text} (known: position, {known})",
    "read_json_twice": "the key {text} is given twice",
    "read_json_missing": "the key {text} is missing",
    "read_json_both": "both 'foundation' and 'foundations' are given",
    "read_json_array": "{where} must be an array, not {text}",
    # Saved games.
    "read_save": "in this {program} save, {what}",
    "read_other_game": "the game is {name}, not Klondike",
    "read_game_number": "its number {number}",
    "read_bad_item": "item {number} is damaged or missing",
    "read_bad_xml": "the XML breaks at line {line} ({cause})",
    "read_bad_attribute": "{name} cannot be {text} (line {line})",
    "read_doctype": "the DOCTYPE has declarations, which KPat never writes",
    "read_xml_large": "there are more elements than any game needs",
    "read_at_state": "the state at line {line} is not valid: {what}",
    "read_no_such_move": "no legal move leads to it",
    # Moves.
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
}
