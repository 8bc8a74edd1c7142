"""What the package's answers look like in a notebook: a table, and words beside it."""

import textwrap
from collections.abc import Sequence
from itertools import accumulate, pairwise

from klondike import _native
from klondike._native import Position, View
from klondike.advice import Advice
from klondike.analysis import Explanation
from klondike.cards import DRAW
from klondike.game import Hint, Review
from klondike.game.analysis import Analysis, as_play
from klondike.messages import check_lang, keys, word
from klondike.render.arrows import BAD, GOOD, PLAIN, Arrows, entry_arrows
from klondike.render.page import (
    image,
    legend,
    page,
    paragraph,
    still_or_live,
    verdict_line,
    with_cards,
)
from klondike.render.pictures import table_svg, text_table
from klondike.render.scene import Table
from klondike.render.stepper import Frame, stepper
from klondike.render.timeline import Row, Timeline, rows_html
from klondike.search import Result, ShortestResult, Verdict

_ROLE_COLOURS = {
    "stuck": BAD,
    "contested": "#e58cff",
    "rival": "#5dee8f",
    "skipped": "#6fd3ff",
    "needed": GOOD,
}


def html(value: object, lang: str = "en") -> str | None:
    """What a notebook shows for `value`. None for a hint or advice that does not know its table."""
    check_lang(lang)
    match value:
        case Result():
            return _result(value, lang)
        case Hint(view=View() as view):
            return _report(paragraph(value.describe(lang)), view, {value.move: GOOD}, lang)
        case Advice(view=View() as view):
            return _advice(value, view, lang)
        case Hint() | Advice():
            return None
        case Review():
            return _review(value, lang)
        case Explanation():
            return _explanation(value, lang)
        case Analysis():
            return _analysis(value, lang)
    raise TypeError(f"a {type(value).__name__} has no report")


def _report(words: str, table: Table, arrows: Arrows, lang: str, key: str = "") -> str:
    """Words stand above the table, or beside it if they have a `key` to its arrows."""
    figure = image(table_svg(table, lang, arrows, {}), table)
    return page(words + key, figure, text_table(table, lang=lang), "", "" if key else "kl-stacked")


def _result(result: Result, lang: str) -> str:
    start, moves = result.position, result.tidied()
    cost = word("picture_cost", lang, states=result.states, seconds=result.seconds)
    words = verdict_line(result.verdict, start.rules, lang)
    if not moves:
        words += paragraph(word(f"picture_{result.verdict}", lang, cost=cost))
        return _report(words, start, {}, lang)
    if isinstance(result, ShortestResult):
        kind = "shortest" if result.proven_shortest else "short"
    else:
        kind = "line" if moves == result.moves else "tidied"
    counts = {"count": len(moves), "found": len(result.moves)}
    words += paragraph(word(f"picture_{kind}", lang, cost=cost, **counts))

    # A row is one card's move with the draws before it: a line to follow can skip no shuffle.
    ends = [0, *(number for number, move in enumerate(moves, 1) if move != DRAW)]
    tables = list(accumulate(moves, Position.play, initial=start))
    plays = {(at, end): as_play(tables[at], moves[at:end]) for at, end in pairwise(ends)}
    rows = [Row(end, p.describe(lang), keys(p.moves, lang)) for (_, end), p in plays.items()]
    frames = [(tables[at], {play: GOOD}, "") for (at, _), play in plays.items()]
    controls = rows_html([*rows, Row(None, word("step_won", lang))], 0, lang)
    return _stepped(words, [*frames, (tables[-1], {}, "")], controls, 0, lang, keys(moves, lang))


def _analysis(analysis: Analysis, lang: str) -> str:
    """The game as its player saw it."""
    summary, *moments = map(paragraph, analysis.describe(lang).splitlines())
    if not analysis:
        return page(summary, classes="kl-stacked")
    timeline, last = Timeline(analysis), analysis[-1]
    ending = _native.view_of(last.position.play(last.move), last.view.stock + last.view.waste)
    frames = [
        (entry.view, entry_arrows(entry), with_cards(timeline.caption(at, lang)))
        for at, entry in enumerate(timeline.entries)
    ]
    controls = timeline.html(timeline.opening, lang)
    still = image(timeline.chart(lang), word(f"chart_{analysis.goal}", lang)) + "".join(moments)
    return _stepped(
        summary, [*frames, (ending, {}, "")], controls, timeline.opening, lang, "", still
    )


def _stepped(
    words: str,
    frames: Sequence[Frame],
    controls: str,
    opening: int,
    lang: str,
    line: str,
    still: str = "",
) -> str:
    """Where style sheets are stripped, it is the `opening` table, and `still` or the `line`."""
    drawing, captions, scope = stepper(frames, lang)
    shown = frames[opening][0]
    figure = still_or_live(image(table_svg(shown, lang, {}, {}), shown), drawing)
    more = still_or_live(still or f"<p><code>{line}</code></p>", controls + captions)
    text = f"{text_table(shown, lang=lang)}\n\n{textwrap.fill(line)}".rstrip()
    return page(words, figure, text, more, scope)


def _advice(advice: Advice, view: View, lang: str) -> str:
    """The advised move in gold, and the next best paler."""

    def plan(each: Advice) -> str:
        key = "picture_plan_win" if each.expected_cards is None else "picture_plan_cards"
        return word(key, lang, plan=each.plan, chance=each.win_chance, cards=each.expected_cards)

    if advice.move is None:
        return _report(paragraph(word("picture_no_advice", lang)), view, {}, lang)
    others = advice.alternatives[:3]
    words = word("picture_advice", lang, plan=plan(advice), effect=view.effect(advice.move))
    arrows = {other.move: PLAIN for other in others if other.move} | {advice.move: GOOD}
    key = legend((f"solid {PLAIN}", plan(other)) for other in others)
    return _report(paragraph(words), view, arrows, lang, key)


def _review(review: Review, lang: str) -> str:
    """The table on which the game was lost, with its moves as arrows, and then the reason."""
    words, kept = paragraph(review.describe(lang, discreet=True), "kl-lead"), review.alternatives
    if review.position is None or review.move is None:
        return page(words, classes="kl-stacked")
    lines = [(f"dashed {BAD}", word("picture_lost_by", lang, move=review.move))]
    if kept:
        lines.append((f"solid {GOOD}", word("picture_kept_by", lang, moves=kept)))
    arrows = {**dict.fromkeys(kept, GOOD), review.move: BAD}
    report = _report(words, review.position, arrows, lang, legend(lines))
    if review.explanation is None:
        return report
    title = paragraph(word("widget_why_earlier", lang, number=review.number), "kl-lead")
    return report + _explanation(review.explanation, lang, title)


def _explanation(explanation: Explanation, lang: str, title: str = "") -> str:
    position, (words, picture, key) = explanation.position, reason_parts(explanation, lang)
    figure = still_or_live(image(picture, position), picture) + key
    classes = "" if explanation.cards else "kl-stacked"
    return page(title + words, figure, text_table(position, lang=lang), "", classes)


def reason_parts(reason: Explanation, lang: str, known: View | None = None) -> tuple[str, str, str]:
    """The words, the picture, and its legend, with a rule that lights up a step pointed at.

    The picture shows every card, or only those that are `known` and those that the reason names.
    """
    position, roles = reason.position, reason.roles
    table = _native.view_of(position, [*known.stock, *roles]) if known else position
    # With no redeal left, the waste is never drawn again.
    as_one = position.redeals != 0 or not position.waste
    marks = {card: _ROLE_COLOURS[role] for card, role in roles.items()}
    lines = [
        (f"solid {colour}", word(f"role_{role}", lang, cards=cards))
        for role, colour in _ROLE_COLOURS.items()
        if (cards := [card for card in roles if roles[card] == role])
    ]
    if position.draw > 1 and roles.keys() & {*position.stock, *position.waste}:
        is_joined = as_one and position.waste and position.stock
        lines.append(("", word("picture_next_pass" if is_joined else "picture_draws", lang)))
    words = verdict_line(Verdict.UNWINNABLE, position.rules, lang)
    words += paragraph(reason.summary(lang), "kl-lead") + _steps(reason, lang)
    lit = ",".join(f'.kl-panes:has(li.kl-{card}:hover) [data-marked="{card}"]' for card in roles)
    picture = table_svg(table, lang, {}, marks, as_one=as_one)
    return words, picture, f"{legend(lines)}<style>{lit}{{opacity:1}}</style>"


def _steps(reason: Explanation, lang: str) -> str:
    """The steps of each case are in a list of their own, and are numbered through."""
    items, depth = "", -1
    for number, step in enumerate(reason.steps(lang), 1):
        items += "<ol>" * (step.depth - depth) + "</ol>" * (depth - step.depth)
        cards, depth = " ".join(f"kl-{card}" for card in step.cards), step.depth
        items += f'<li value="{number}" class="{cards}">{with_cards(step.text)}</li>'
    return items + "</ol>" * (depth + 1)
