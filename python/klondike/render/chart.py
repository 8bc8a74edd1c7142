"""An analysis as a chart: what the player could expect at each move, and the moves that cost."""

from collections.abc import Iterator
from itertools import count

from klondike.analysis import Analysis, JudgedMove
from klondike.analysis.entries import worth
from klondike.messages import word
from klondike.render.arrows import BAD, GOOD
from klondike.render.scene import MARGIN, WIDTH, Layer, Sprite, framed, label, placed
from klondike.search import Verdict

HEIGHT = 190
LABEL_COLOURS = {"inaccuracy": "#ffa24d", "mistake": BAD, "unlucky": "#6fc3ff"}

_LEFT, _RIGHT, _TOP, _BOTTOM = 64, WIDTH - MARGIN - 6, 40, HEIGHT - 28
# Shapes tell the labels apart without colour.
_SHAPES = {
    "inaccuracy": "M0-7 7 6h-14z",
    "mistake": "M-6-6h12v12h-12z",
    "unlucky": "M0-8 8 0 0 8-8 0z",
}


def chart_svg(analysis: Analysis, lang: str, shown: int | None = None) -> str:
    """The chart alone, with its cursor at move `shown`."""
    markup = chart(analysis, lang).markup
    if shown is not None:
        markup += placed(CURSOR.markup, (cursor_at(analysis, shown), 0))
    return framed(markup, HEIGHT, word(f"chart_{analysis.goal}", lang))


def chart(analysis: Analysis, lang: str) -> Sprite:
    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="#123f32"/>',
        placed(label(word(f"chart_{analysis.goal}", lang), "start"), (MARGIN, 24)),
        *_lost_stretch(analysis, lang),
        *_axes(analysis, lang),
        *_curve(analysis),
        *(_marker(analysis, entry) for entry in analysis if entry.label in _SHAPES),
        *_legend(analysis, lang),
    ]
    return Sprite(Layer.FELT, (1,), "".join(parts))


CURSOR = Sprite(
    Layer.CARDS, (), f'<path d="M0 {_TOP}V{_BOTTOM}" stroke="#fff" stroke-dasharray="2 4"/>'
)


def cursor_at(analysis: Analysis, number: int) -> int:
    return _x(analysis, min(number, len(analysis)))


def _x(analysis: Analysis, number: int) -> int:
    return round(_LEFT + (_RIGHT - _LEFT) * (number - 1) / max(len(analysis) - 1, 1))


def _y(analysis: Analysis, value: float) -> int:
    return round(_BOTTOM - (_BOTTOM - _TOP) * value / (52 if analysis.goal == "cards" else 1))


def _axes(analysis: Analysis, lang: str) -> Iterator[str]:
    for value in (0, 26, 52) if analysis.goal == "cards" else (0, 0.5, 1):
        y = _y(analysis, value)
        yield f'<path d="M{_LEFT} {y}H{_RIGHT}" stroke="#fff" stroke-opacity=".15"/>'
        text = word(f"chart_tick_{analysis.goal}", lang, value=value)
        yield placed(label(text, "end"), (_LEFT - 10, y + 4))
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    stride = next(each for each in strides if 8 * each >= len(analysis))
    for number in range(stride, len(analysis) + 1, stride):
        yield placed(label(f"{number}", "middle"), (_x(analysis, number), HEIGHT - 8))


def _lost_stretch(analysis: Analysis, lang: str) -> Iterator[str]:
    """Shade the moves after which the game was proven lost."""
    lost = next((entry for entry in analysis if entry.verdict == Verdict.UNWINNABLE), None)
    if lost is None or analysis.goal == "cards":
        return
    x = _x(analysis, lost.number)
    yield f'<path d="M{x} {_TOP}H{_RIGHT}V{_BOTTOM}H{x}z" fill="{BAD}" fill-opacity=".2"/>'
    yield placed(label(word("chart_lost", lang), "end"), (_RIGHT - 6, _TOP + 18))


def _curve(analysis: Analysis) -> Iterator[str]:
    """At each move it goes from the best choice to the one made."""
    points = [
        f"{_x(analysis, entry.number)} {_y(analysis, value)}"
        for entry in analysis
        for value in (worth(entry.best), worth(entry))
    ]
    line = "M" + "L".join(dict.fromkeys(points))
    yield f'<path d="{line}V{_BOTTOM}H{_LEFT}z" fill="{GOOD}" fill-opacity=".12"/>'
    yield f'<path d="{line}h0" fill="none" stroke="{GOOD}" stroke-width="2"/>'


def _shape(name: str) -> str:
    return f'<path d="{_SHAPES[name]}" fill="{LABEL_COLOURS[name]}" stroke="#123f32"/>'


def _marker(analysis: Analysis, entry: JudgedMove) -> str:
    centre = _x(analysis, entry.number), _y(analysis, worth(entry))
    return placed(_shape(entry.label), centre, f' data-label="{entry.label}"')


def _legend(analysis: Analysis, lang: str) -> Iterator[str]:
    used = [name for name in _SHAPES if any(entry.label == name for entry in analysis)]
    for place, name in enumerate(reversed(used)):
        x = _RIGHT - 130 * place
        yield placed(_shape(name), (x, 20))
        yield placed(label(word(f"label_{name}", lang), "end"), (x - 13, 24))
