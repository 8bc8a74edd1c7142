"""A game as a list of plays, under a chart. The pictures and the widget share it.

Each play is a radio button. Its label is its row in the list, and also its strip of the chart.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from klondike.game.analysis import Analysis, JudgedMove, as_play, worth
from klondike.messages import word
from klondike.plays import Play, split_into_plays
from klondike.render.page import capitalized, with_cards
from klondike.render.scene import label, placed
from klondike.search import Verdict

_WIDTH, _HEIGHT = 360, 112
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 352, 24, 104
# Shapes tell the labels apart without colour.
_MARKERS = {
    "inaccuracy": '<path d="M0-5.5 5.5 4.5h-11z" fill="#ffb257" stroke="#123f32"/>',
    "mistake": '<path d="M-4.5-4.5h9v9h-9z" fill="#ff7a6e" stroke="#123f32"/>',
    "unlucky": '<path d="M0-6 6 0 0 6-6 0z" fill="#6fc3ff" stroke="#123f32"/>',
}
# Without the last attribute, JupyterLab takes the arrow keys for itself.
_RADIO = 'type="radio" name="step" data-lm-suppress-shortcuts'


class Row(NamedTuple):
    """A line of the list. `label` is that of a move that mattered."""

    number: int | None
    name: str
    aside: str = ""
    label: str = "good"


class Timeline:
    """The `plays` of an analysed game. Each is shown at one of its moves, which is in `entries`.

    A move that mattered ends a play, even if it made no progress. `opening` is the play that lost
    the game, or else the first that mattered.
    """

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.plays: list[Play] = []
        self.entries: list[JudgedMove] = []
        cuts = {0, len(analysis), *(entry.number for entry in analysis if entry.label != "good")}
        for start, end in pairwise(sorted(cuts)):
            moves = [entry.move for entry in analysis[start:end]]
            plays, rest = split_into_plays(analysis[start].position, moves)
            if rest:
                plays += (as_play(analysis[end - len(rest)].position, rest),)
            for play in plays:
                self.plays.append(play)
                self.entries.append(analysis[start if play.wins else start + len(play.moves) - 1])
                start += len(play.moves)
        moments = sorted(analysis.moments, key=lambda entry: not entry.lost_game)
        self.opening = self.entries.index(moments[0]) if moments else 0

    def caption(self, at: int, lang: str) -> str:
        entry = self.entries[at]
        named = word(f"step_{entry.label}", lang, number=entry.number, play=self.plays[at])
        return f"{named} {capitalized(self.analysis.comment(entry, lang))}"

    def html(self, shown: int, lang: str) -> str:
        """The chart, and a row for each play and for the end."""
        tick, last = f"chart_tick_{self.analysis.goal}", self.analysis[-1]
        rows = [
            Row(
                entry.number, play.describe(lang), word(tick, lang, value=worth(entry)), entry.label
            )
            for play, entry in zip(self.plays, self.entries, strict=True)
        ]
        ending = "step_won" if last.position.play(last.move).is_won else "step_last"
        return rows_html([*rows, Row(None, word(ending, lang))], shown, lang, self.chart(lang))

    def chart(self, lang: str) -> str:
        """What the player could expect after each play, as SVG."""
        title = word(f"chart_{self.analysis.goal}", lang)
        parts = "".join(_chart_parts(self.entries, self.analysis.goal, lang))
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" class="kl-chart" role="img" '
            f'aria-label="{title}" viewBox="0 0 {_WIDTH} {_HEIGHT}" font-size="11" '
            f'font-family="system-ui,sans-serif"><rect width="{_WIDTH}" height="{_HEIGHT}" rx="8" '
            f'fill="#0d3328"/>{placed(label(title, "start"), (_LEFT, 16))}{parts}</svg>'
        )


def rows_html(rows: Sequence[Row], shown: int, lang: str, chart: str = "") -> str:
    labels = ""
    for at, row in enumerate(rows):
        left, right = (_x(at + side, len(rows)) / _WIDTH for side in (-0.5, 0.5))
        strip = f'<i style="left:{left:.2%};width:{right - left:.2%}"></i>' if chart else ""
        tag = ""
        if marker := _MARKERS.get(row.label):
            name = word(f"label_{row.label}", lang)
            tag = f'<em><svg viewBox="-7 -7 14 14">{marker}</svg>{name}</em>'
        labels += (
            f'<label class="kl-{row.label}"><input {_RADIO}{" checked" if at == shown else ""}>'
            f'{strip}<small>{row.number or ""}</small><span title="{escape(row.name)}">'
            f"{with_cards(row.name)}</span>{tag}<small>{escape(row.aside)}</small></label>"
        )
    return (
        f'<form class="kl-timeline" autocomplete="off">{chart}<div class="kl-plays" '
        f'role="radiogroup" aria-label="{word("step_list", lang)}">{labels}</div></form>'
    )


def _x(index: float, count: int) -> float:
    """The middle of the strip of row `index`, of `count`."""
    return round(_LEFT + (_RIGHT - _LEFT) * (index + 0.5) / count, 1)


def _chart_parts(entries: list[JudgedMove], goal: str, lang: str) -> Iterator[str]:
    most, count = 52 if goal == "cards" else 1, len(entries) + 1

    def y(value: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / most)

    for value in (0.0, most / 2, float(most)):
        yield f'<path d="M{_LEFT} {y(value)}H{_RIGHT}" stroke="#fff" stroke-opacity=".14"/>'
        tick = word(f"chart_tick_{goal}", lang, value=value)
        yield placed(label(tick, "end"), (_LEFT - 5, y(value) + 4))

    lost = [at for at, entry in enumerate(entries) if entry.verdict == Verdict.UNWINNABLE]
    if lost and goal == "win":
        shade = f"M{_x(lost[0], count)} {_TOP}H{_RIGHT}V{_BOTTOM}H{_x(lost[0], count)}z"
        yield f'<path d="{shade}" fill="#ff5a4d" fill-opacity=".2"/>'
        yield placed(label(word("chart_lost", lang), "end"), (_RIGHT, 16))

    # At a move that mattered, the line drops from the best choice to the one made.
    points = [f"{_LEFT} {y(worth(entries[0].best))}"]
    for at, entry in enumerate(entries):
        values = (entry,) if entry.label == "good" else (entry.best, entry)
        points += [f"{_x(at, count)} {y(worth(value))}" for value in values]
    line = f"M{'L'.join(points)}H{_RIGHT}"
    yield f'<path d="{line}V{_BOTTOM}H{_LEFT}z" fill="#ffc42e" fill-opacity=".16"/>'
    yield f'<path d="{line}" fill="none" stroke="#ffc42e" stroke-width="1.6"/>'
    for at, entry in enumerate(entries):
        if entry.label in _MARKERS:
            centre = round(_x(at, count)), y(worth(entry))
            yield placed(_MARKERS[entry.label], centre, f' data-label="{entry.label}"')
