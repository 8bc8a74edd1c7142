"""Wins and streaks by kind of deal, and the Vegas balance."""

from collections.abc import Iterable
from dataclasses import dataclass

from klondike.deals import KINDS
from klondike.messages import Phrase, printable, word
from klondike.repl.results import Ending, log_path, read_endings

_NAME_WIDTH = 19


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    helped: int = 0
    streak: int = 0
    best_streak: int = 0


def tally(endings: Iterable[Ending], kind: str | None) -> Tally:
    total = Tally()
    for ending in endings:
        if ending.kind == kind and ending.won is not None:
            total.played += 1
            total.won += ending.won
            total.helped += ending.won and ending.helped
            total.streak = total.streak + 1 if ending.won else 0
            total.best_streak = max(total.best_streak, total.streak)
    return total


def vegas_balance(without: str) -> int:
    """The sum of the Vegas scores of all games but the one with that name."""
    return sum(end.dollars or 0 for name, end in read_endings()[0].items() if name != without)


def money(dollars: int) -> Phrase:
    return Phrase("dollars", {"sign": "-" if dollars < 0 else "", "amount": abs(dollars)})


def describe_statistics(lang: str, width: int) -> str:
    endings, skipped = read_endings()
    heads = word("statistics_heads", lang).split("|")
    rows: dict[str, Iterable[object]] = {"": heads}
    for kind in (*KINDS, None):
        if (total := tally(endings.values(), kind)).played:
            share = f"{total.won / total.played:.0%}"
            figures = total.played, total.won, share, total.streak, total.best_streak, total.helped
            rows[word(f"kind_{kind or 'custom'}", lang)] = figures
    is_wide = width >= 80
    lines = []
    for name, row in rows.items():
        cells = zip(row, heads, strict=True)
        text = "".join(f"{cell:>{max(len(head), 4) + 1 + is_wide}}" for cell, head in cells)
        lines += [f"  {name:<{_NAME_WIDTH}}{text}"] if is_wide else [name, text][not name :]
    if len(rows) == 1:
        lines = [word("no_statistics", lang)]
    else:
        lines.append(word("statistics_note", lang))
    if scores := [ending.dollars for ending in endings.values() if ending.dollars is not None]:
        lines.append(word("statistics_vegas", lang, balance=money(sum(scores)), count=len(scores)))
    if skipped:
        path = printable(str(log_path()))
        lines.append(word("statistics_skipped", lang, count=skipped, path=path))
    return "\n".join(lines)
