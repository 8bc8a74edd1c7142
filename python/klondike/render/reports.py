"""What the package's answers look like in a notebook."""

import textwrap
from collections.abc import Sequence
from itertools import accumulate

from klondike import _native
from klondike._native import Move, Position
from klondike.advice import Advice
from klondike.analysis import Analysis, Explanation, JudgedMove
from klondike.cards import Card
from klondike.game import Game, Hint, Review
from klondike.messages import keys, word
from klondike.render import chart
from klondike.render.arrows import BAD, GOOD, arrows_for
from klondike.render.page import image, legend, or_text, report
from klondike.render.pictures import svg
from klondike.render.scene import Table, height_for, scene_of
from klondike.render.stepper import Frame, stepper
from klondike.search import Result, Verdict

_PALE = "#dfe8e4"
_GAP = 8


def result_html(result: Result) -> str:
    """The verdict and the position, with a stepper through the winning line if there is one."""
    time = f"{result.seconds:,.1f} s" if result.seconds >= 1 else f"{result.seconds * 1000:.2f} ms"
    cost = word("picture_cost", "en", states=result.states, s="s" * (result.states != 1), time=time)
    start = result.position
    if not result.moves:
        meaning = word(f"picture_{result.verdict}", "en", cost=cost)
        return report(meaning, _figure(start, svg(start)), result.verdict)
    moves, kind = _line_to_show(result)
    positions = list(accumulate(moves, Position.play, initial=start))
    height = height_for(positions)
    frames = [
        Frame(scene_of(position, height, {}, "en") | arrows_for(position, {move: GOOD}), str(move))
        for position, move in zip(positions, moves, strict=False)
    ]
    frames.append(Frame(scene_of(positions[-1], height, {}, "en"), "won"))
    line = keys(moves, "en")
    still = f"{image(svg(start), f'Klondike: {start}')}<p><code>{line}</code></p>"
    steps = stepper(frames, height, f"A line of moves from {start}", still)
    summary = word(f"picture_{kind}", "en", count=len(moves), found=len(result.moves), cost=cost)
    return report(summary, or_text(steps, start, textwrap.fill(line)), result.verdict)


def _line_to_show(result: Result) -> tuple[Sequence[Move], str]:
    is_proven = getattr(result, "proven_shortest", None)
    if is_proven is not None:
        return result.moves, "shortest" if is_proven else "short"
    moves = _native.tidy(result.position, result.moves)
    return moves, "line" if moves == result.moves else "tidied"


def hint_html(hint: Hint) -> str | None:
    """The hint's words and its arrow. None for a hint that does not know its table."""
    if (view := hint._view) is None:
        return None
    return report(str(hint), _figure(view, svg(view, hint)))


def advice_html(advice: Advice) -> str | None:
    """The advised move in gold, and the next best paler. None if it does not know its view."""
    if (view := advice._view) is None:
        return None
    if advice.move is None:
        return report(word("picture_no_advice", "en"), _figure(view, svg(view)))
    others = advice.alternatives[:3]
    arrows = {other.move: _PALE for other in others} | {advice.move: GOOD}
    body = _figure(view, svg(view, arrows=arrows))
    body += legend(*((_PALE, "solid", _plan(other)) for other in others))
    effect = view.effect(advice.move)
    return report(word("picture_advice", "en", plan=_plan(advice), effect=effect), body)


def _plan(advice: Advice) -> str:
    key = "picture_plan_win" if advice.expected_cards is None else "picture_plan_cards"
    return word(key, "en", plan=advice.plan, chance=advice.win_chance, cards=advice.expected_cards)


def review_html(review: Review) -> str:
    """The review in words, and the table on which the game was lost, with its moves as arrows."""
    position, losing = review.position, review.move
    if position is None or losing is None:
        return report(str(review), "", "won" if review._is_won else review.verdict)
    lines = [(BAD, "dashed", word("picture_lost_by", "en", move=losing))]
    if review._alternatives:
        lines.append((GOOD, "solid", word("picture_kept_by", "en", moves=review._alternatives)))
    marked = explanation_marks(review.explanation) if review.explanation else {}
    picture = svg(position, arrows=review_arrows(review), marked=marked)
    body = _figure(position, picture) + legend(*lines)
    return report(str(review), body, review.verdict)


def review_arrows(review: Review) -> dict[Move | None, str]:
    return {**dict.fromkeys(review._alternatives, GOOD), review.move: BAD}


def explanation_html(explanation: Explanation) -> str:
    """The reason in words, and the table with the cards that it names marked."""
    position = explanation.position
    body = _figure(position, svg(position, marked=explanation_marks(explanation)))
    groups = ((BAD, "blocking", explanation.cards), (GOOD, "needed", explanation.needed))
    body += legend(
        *(
            (colour, "solid", word(f"picture_{name}", "en", cards=cards))
            for colour, name, cards in groups
            if cards
        )
    )
    return report(str(explanation), body, Verdict.UNWINNABLE)


def explanation_marks(explanation: Explanation) -> dict[Card, str]:
    return dict.fromkeys(explanation.needed, GOOD) | dict.fromkeys(explanation.cards, BAD)


def analysis_html(analysis: Analysis) -> str:
    """A chart, over a stepper through the game as its player saw it."""
    if not analysis:
        return report(str(analysis))
    game = Game(analysis.start)
    for entry in analysis:
        game.play(entry.move)
    views = [*(entry.view for entry in analysis), game.view]
    height = height_for(views)
    below = height + _GAP
    backdrop = {chart.chart(analysis, "en"): (0, below)}
    scenes = [
        scene_of(view, height, {}, "en")
        | backdrop
        | {chart.CURSOR: (chart.cursor_at(analysis, number), below)}
        for number, view in enumerate(views, 1)
    ]
    frames = [
        Frame(
            scene | arrows_for(view, entry_arrows(entry)),
            str(entry.move),
            chart.LABEL_COLOURS.get(entry.label, ""),
            str(entry),
        )
        for entry, view, scene in zip(analysis, views, scenes, strict=False)
    ]
    frames.append(Frame(scenes[-1], "won" if game.position.is_won else "end"))
    about = word(f"chart_{analysis.goal}", "en")
    first = analysis.moments[0].number - 1 if analysis.moments else 0
    still = image(chart.chart_svg(analysis, "en"), about)
    steps = stepper(frames, below + chart.HEIGHT, about, still, first)
    return report(str(analysis), or_text(steps, views[first]))


def entry_arrows(entry: JudgedMove) -> dict[Move, str]:
    """The move that was played, and the advised one if it was better."""
    if entry.label not in ("mistake", "inaccuracy"):
        return {entry.move: chart.LABEL_COLOURS.get(entry.label, GOOD)}
    return {entry.best.move: GOOD, entry.move: BAD} if entry.best.move else {entry.move: BAD}


def _figure(table: Table, picture: str) -> str:
    return or_text(image(picture, f"Klondike: {table}"), table)
