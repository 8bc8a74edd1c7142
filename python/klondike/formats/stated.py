"""The rules that a text states in words: in a title, a label or a column.

Every text is first put into a few standard words, so a spelling that is known is known everywhere.
"""

import re
from functools import lru_cache
from typing import Any, TypeAlias

from klondike.errors import InvalidPosition
from klondike.formats.cells import whole_number
from klondike.formats.faults import excerpt, fault, phrase
from klondike.messages import Phrase, fold
from klondike.rules import Rules

# Some of the fields of `Rules`.
Stated: TypeAlias = dict[str, Any]

# A text with none of these says nothing of the rules.
MENTION = re.compile(
    r"draw|r[oó]b[oa]|turn|flip|re.?deal|rec[iy]cl|vuelta|pas[sa]|retorn|vegas|car[dt]|through"
    r"|worry|saca| en "
)
_TOKEN = re.compile(r"[a-z]+|(?<![^ :=])-1\b|[0-9]+(?:[.,/-][0-9]+)*|[,;|.:=()∞]| - ")
_PUNCTUATION = dict.fromkeys(",;|.)", ";") | dict.fromkeys([":", "=", "(", " - "], ":")
# Each standard word, and what it stands for. The first to fit counts, and "" drops a word.
_WORDS = {
    "unclear": r"(?:passes|pasadas) (?:left|remaining|restantes)|draws|robos|vegas"
    r"|(?:lucky|prize|raffle|lottery) draw"
    # "Cards drawn" may be a tally.
    r"|(?:drawn|robadas|cards? (?:turned|flipped))(?! (?:: )?(?:[13]|one|three|per|por|at)\b)",
    "redeals unlimited": r"no (?:re ?deals?|pass) limit",
    "unlimited": r"(?:no|without|sin) limite?s?(?: on)?|limit (?:: )?none|unlimited|null|-1|∞"
    r"|inf(?:init[eoay]s?)?|ilimitad[oa]s?",
    "no_return": r"(?:no|without|sin) ?(?:foundations? )?(?:returns?|retornos?|worry(?:ing)? back)"
    r"|no cards back from the foundations",
    "foundation_return": r"foundations? ?returns?|worry(?:ing)? back|con retorno",
    "draw 1": r"de (?:1|un[oa]) en (?:1|un[oa])|(?:1|one) (?:card )?at a time"
    r"|(?:deal|klondike|solitaire|solitario|mod[eo]|sacar?) (?:: )?(?:1|one|una) (?:card|carta)",
    "draw 3": r"de (?:3|tres) en (?:3|tres)|(?:3|three) (?:cards )?at a time"
    r"|(?:deal|klondike|solitaire|solitario|mod[eo]|sacar?) (?:: )?(?:3|three|tres) car[dt]a?s?",
    "draw": r"(?:n|num)?draw(?:n|ing|count|size|mode)?|rob(?:[oa]|ar|ando|adas)"
    r"|cards? (?:per (?:turn|flip)|turned|flipped)|(?:turn|flip) (?:size|mode)"
    r"|(?<!on )(?<!at )(?:turn|flip)(?= (?:: )?(?:1|3|one|three)\b(?! of))",
    "redeals": r"(?:max|n|num)?re ?deals?(?:limit|count|left)?|recycl(?:es?|ing)|reciclajes?"
    r"|vueltas?",
    "passes": r"(?:max|n|num)?passes(?: through)?|pasadas?|pass(?= limit| count| : [0-9])"
    r"|(?:(?<=\b[1-3] )|(?<=one |two )|(?<=three )|(?<=single ))pass(?: through)?"
    r"|(?:times? )?through the (?:deck|stock)",
    "no": r"cero|sin|without|ningun[ao]|false|falso|off|not allowed|disabled|forbidden",
    "yes": r"true|si|verdadero",
    "0": "zero",
    "1": r"ones?|once|single|un[oa]?|simple",
    "2": r"two|twice|dos",
    "3": r"threes?|tres|triple",
    "4": r"four|cuatro",
    "5": r"five|cinco",
    "": r"cards?|cartas?|of|de|by|is|per|por|to(?= draw)|a(?= robar)|max(?:im(?:um|[oa]s?))?(?: ;)?"
    r"|no (?:; )?of|n|num(?:ber|ero)?|count|size|amount|type|tipo|mod[eo]|rules?"
    r"|limite?|left|remaining|stock|the deck|restantes|allowed|permitidas|al mazo|sola",
}
# The patterns below are compiled when first used, which most texts never need.
_WORD = "|".join(f"({words})" for words in _WORDS.values()).join(["(?<![^ ])(?:", ")(?![^ ])"])
_RULE = "draw|redeals|passes|foundation_return|no_return"
_NUMBER = r"[0-9][^ ]*+(?! times| veces| (?:or|o|and|y|vs) [0-9]++(?! redeals| passes))"
_LIMIT = "(?P<rule>redeals|passes)"
# In order of precedence. What one of them takes, the later ones do not see.
_STATEMENTS = [
    rf"(?<![^ ]){pattern}(?![^ ])"
    for pattern in (
        rf"(?P<value>no|unlimited) {_LIMIT}",
        r"(?P<rule>no_return|foundation_return)(?:[ :]++(?P<value>yes|no|0|1))?",
        rf"(?<!not )(?<!no )(?P<rule>draw)[ :]++(?P<value>{_NUMBER})",
        rf"(?<![0-9] ){_LIMIT}[ :]++(?P<value>{_NUMBER}|no|none|unlimited)(?! draw(?![ :]++[0-9]))"
        r"(?: (?P=rule))?",
        r"(?P<value>[0-9]++) (?P<rule>draw)(?![ :]++[0-9])",
        rf"(?P<value>{_NUMBER}) {_LIMIT}(?![ :]++[0-9])",
    )
]
# What happened in one game is no limit: "won in 2 passes", "pass 2".
_STORY = (
    r"\b(?:won|solved|took|used|after|ganad[oa]|resuelt[oa]|tras)\b[^,;:(]{0,20}"
    r"\b(?:redeal|pas[sa]|vuelta)|\b(?:pass|pasada|vuelta) [0-9]"
)
# With no number, these are about something else.
_EVERYDAY = r"drawing\b|(?<!cards )drawn (?=[a-z])|\bcar[dt]a?s?\b(?! turned| flipped)"
_NUMBERED_THING = (
    r"\b(?:deal|game|hand|round|level|puzzle|day|week|reparto|partida|mano|ronda|nivel|dia|semana)"
    r" [0-9]++"
)
# Few play any draw but 1 and 3, so another needs a word of the game beside it: not "Cup draw 7".
_GAME_WORD = (
    rf"(?:{_RULE}|no|unlimited|unclear|klondike|solitaire|solitario|deals?|games?|repartos?"
    r"|partidas?|and|at|for|in|under|with|con|en|para|y)\b"
)
_RARE_DRAW = r"(?:draw (?![13]\b)[0-9]++|(?![13]\b)[0-9]++ draw(?![ :]++[0-9]))"
_STRAY_DRAW = rf"\b(?!{_GAME_WORD})[a-z]++ {_RARE_DRAW}(?! {_GAME_WORD})|\b{_RARE_DRAW} the\b"
# A name and its value in two cells of a row.
_PAIR = rf"(^|; )({_RULE})(?: ;)+ (?=(?:[0-9][^ ]*+|no|yes|unlimited)(?: ;|$))"


def plain(text: str) -> str:
    """Lower case, without accents, and with single blanks between the words."""
    return " ".join((text.lower() if text.isascii() else fold(text)).replace("_", " ").split())


def _standard(text: str) -> str:
    """`text` in the words of `_WORDS`, with ":" for marks that join and ";" for those that part."""
    # Python's None is no limit, and the English word is no redeal.
    text = re.sub("(?<=[a-z])(?=[A-Z][a-z])|º", " ", text.replace("=None", "=null"))
    text = " ".join(_PUNCTUATION.get(token, token) for token in _TOKEN.findall(plain(text)))
    words = ["", *_WORDS]
    return " ".join(re.sub(_WORD, lambda found: words[found.lastindex or 0], text).split())


@lru_cache(256)
def rule_named(name: str) -> str | None:
    """The rule that a column with this name holds, for `rule_in_cell`."""
    words = _standard(re.sub(r"(?<=.)[(\[].*", "", name)).strip(" :;")
    return words if re.fullmatch(_RULE, words) else None


@lru_cache(64)
def rule_in_cell(rule: str, cell: str) -> Stated | None:
    """What a cell of that column states, or None if it cannot be read. It may be empty."""
    if plain(cell) in ("", "-", "nan", "na", "n/a", "<na>"):
        return {}
    # NumPy saves 3 as 3.000e+00.
    value = _standard(re.sub(r"(?i)(?:\.0*+)?e\+?00?$", "", cell := cell.strip()))
    return None if re.match("-(?!1$)", cell) else _stated(rule, value) or rules_in(cell) or None


def bad_rule(rule: str, cell: str) -> InvalidPosition:
    wanted = phrase(f"read_wanted_{'truth' if 'return' in rule else rule}")
    return fault("read_bad_rule", text=excerpt(cell), wanted=wanted)


def _stated(rule: str, value: str) -> Stated | None:
    number: Any = {"no": 0, "yes": 1}.get(value, whole_number(value))
    if "return" in rule:
        is_allowed = bool(number) == (rule == "foundation_return")
        return {"foundation_return": is_allowed} if number in (0, 1) else None
    if value == "yes" or (number is None and value != "unlimited"):
        return None
    if rule == "passes":
        rule, number = "redeals", None if number is None else number - 1
    try:
        Rules(**{rule: number})
    except (TypeError, ValueError):
        return None
    return {rule: number}


def rules_in(text: str) -> Stated | None:
    """What a title or a label states. None means that it speaks of the rules, but not clearly."""
    return _statements(text) if MENTION.search(text.lower()) else {}


@lru_cache(32)
def _statements(text: str) -> Stated | None:
    if re.search(_STORY, lower := text.lower()):
        return None
    words = re.sub(_NUMBERED_THING, ";", _standard(text))
    if re.search(_STRAY_DRAW, words):
        return None
    words = re.sub("draw[ :]++draw", "draw", words)
    words = re.sub(_PAIR, r"\1\2 ", words)
    stated: Stated = {}
    for statement in _STATEMENTS:
        for found in re.finditer(statement, words):
            rule = _stated(found["rule"], (found["value"] or "yes").replace("none", "no"))
            if not rule or disagreement(stated, rule):
                return None
            stated |= rule
        words = re.sub(statement, ";", words)
    unread = re.findall(rf"\b(?:{_RULE}|unclear)\b|(?:^|; )(?:turn|flip)$", words)
    # "Vegas" leaves nothing open once the redeals are stated.
    is_unclear = len(unread) > ("vegas" in lower and "redeals" in stated)
    return None if is_unclear and MENTION.search(re.sub(_EVERYDAY, "", lower)) else stated


def disagreement(first: Stated, second: Stated) -> tuple[Phrase, Phrase] | None:
    """The words for the first rule on which the two differ."""
    for field, value in first.items():
        if second.get(field, value) != value:
            return _worded(field, value), _worded(field, second[field])
    return None


def _worded(field: str, value: object) -> Phrase:
    suffix = f"_{str(value).lower()}" if value is None or isinstance(value, bool) else ""
    return phrase(f"read_rule_{field}{suffix}", value=value)


def fields_of(rules: Rules) -> Stated:
    return {
        "draw": rules.draw,
        "redeals": rules.redeals,
        "foundation_return": rules.foundation_return,
    }
