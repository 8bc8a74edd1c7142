"""A game as a list of plays, under a chart. The pictures and the widget share it.

Each play is a radio button. Its label is its row in the list, and also its strip of the chart.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from klondike.game.analysis import Analysis, JudgedMove, as_play, worth
from klondike.messages import word
from klondike.plays import Play, split_into_plays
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


class Step(NamedTuple):
    """A play of the game, and the one of its moves at which the table is shown."""

    play: Play
    entry: JudgedMove


class Row(NamedTuple):
    """A line of the list. `label` is that of a move that mattered."""

    number: int | None
    name: str
    aside: str = ""
    label: str = "good"


def steps_of(analysis: Analysis) -> list[Step]:
    """The game in plays. A move that mattered ends one, even if it made no progress."""
    cuts = {0, len(analysis), *(entry.number for entry in analysis if entry.label != "good")}
    steps = []
    for start, end in pairwise(sorted(cuts)):
        moves = [entry.move for entry in analysis[start:end]]
        plays, rest = split_into_plays(analysis[start].position, moves)
        if rest:
            plays += (as_play(analysis[end - len(rest)].position, rest),)
        for play in plays:
            last = start + len(play.moves) - 1
            steps.append(Step(play, analysis[start if play.wins else last]))
            start = last + 1
    return steps


def opening_step(analysis: Analysis, steps: Sequence[Step]) -> int:
    """That of the move that lost the game, or else of the first that mattered."""
    moments = sorted(analysis.moments, key=lambda entry: not entry.lost_game)
    return [step.entry for step in steps].index(moments[0]) if moments else 0


def caption(analysis: Analysis, step: Step, lang: str) -> str:
    comment = analysis.comment(step.entry, lang)
    details = {"number": step.entry.number, "play": step.play}
    return f"{word(f'step_{step.entry.label}', lang, **details)} {capitalized(comment)}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_cards(text: str) -> str:
    """`text` as HTML, in which each card's name looks like a small card."""

    def small_card(name: re.Match[str]) -> str:
        return f'<b class="kl-{"red" if name[0][-1] in "♦♥" else "black"}">{name[0]}</b>'

    return re.sub("(?:10|[2-9AJQK])[♣♦♥♠]", small_card, escape(text).replace(" %", "\xa0%"))


def analysis_timeline(analysis: Analysis, steps: Sequence[Step], shown: int, lang: str) -> str:
    """The chart, and a row for each of `steps` and for the end."""
    tick = f"chart_tick_{analysis.goal}"
    rows = [
        Row(entry.number, play.describe(lang), word(tick, lang, value=worth(entry)), entry.label)
        for play, entry in steps
    ]
    is_won = analysis[-1].position.play(analysis[-1].move).is_won
    rows.append(Row(None, word("step_won" if is_won else "step_last", lang)))
    return timeline(rows, shown, lang, chart(analysis, steps, lang))


def timeline(rows: Sequence[Row], shown: int, lang: str, chart: str = "") -> str:
    labels = "".join(
        _row(row, index == shown, _strip(index, len(rows)) if chart else "", lang)
        for index, row in enumerate(rows)
    )
    about = word("step_list", lang)
    return (
        f'<form class="kl-timeline" autocomplete="off">{chart}'
        f'<div class="kl-plays" role="radiogroup" aria-label="{about}">{labels}</div></form>'
    )


def _row(row: Row, is_shown: bool, strip: str, lang: str) -> str:
    tag = ""
    if row.label in _MARKERS:
        marker = f'<svg viewBox="-7 -7 14 14">{_MARKERS[row.label]}</svg>'
        tag = f"<em>{marker}{word(f'label_{row.label}', lang)}</em>"
    return (
        f'<label class="kl-{row.label}"><input {_RADIO}{" checked" if is_shown else ""}>{strip}'
        f'<small>{row.number or ""}</small><span title="{escape(row.name)}">'
        f"{with_cards(row.name)}</span>{tag}<small>{escape(row.aside)}</small></label>"
    )


def _x(index: float, count: int) -> float:
    """The middle of the strip of row `index`, of `count`."""
    return round(_LEFT + (_RIGHT - _LEFT) * (index + 0.5) / count, 1)


def _strip(index: int, count: int) -> str:
    left, right = (_x(index + side, count) / _WIDTH for side in (-0.5, 0.5))
    return f'<i style="left:{left:.2%};width:{right - left:.2%}"></i>'


def chart(analysis: Analysis, steps: Sequence[Step], lang: str) -> str:
    """What the player could expect after each play, as SVG."""
    title = word(f"chart_{analysis.goal}", lang)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="kl-chart" role="img" aria-label="{title}" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-size="11" font-family="system-ui,sans-serif">'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="8" fill="#0d3328"/>'
        f"{placed(label(title, 'start'), (_LEFT, 16))}"
        f"{''.join(_chart_parts(analysis, [step.entry for step in steps], lang))}</svg>"
    )


def _chart_parts(analysis: Analysis, entries: list[JudgedMove], lang: str) -> Iterator[str]:
    most, count = 52 if analysis.goal == "cards" else 1, len(entries) + 1

    def y(value: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / most)

    for value in (0.0, most / 2, float(most)):
        yield f'<path d="M{_LEFT} {y(value)}H{_RIGHT}" stroke="#fff" stroke-opacity=".14"/>'
        tick = word(f"chart_tick_{analysis.goal}", lang, value=value)
        yield placed(label(tick, "end"), (_LEFT - 5, y(value) + 4))

    lost = [at for at, entry in enumerate(entries) if entry.verdict == Verdict.UNWINNABLE]
    if lost and analysis.goal == "win":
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
