"""What the package's answers look like in a notebook: a table, and words beside it."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from itertools import accumulate
from urllib.parse import quote

from klondike import _native
from klondike._native import Move, Position
from klondike.advice import Advice
from klondike.analysis import Explanation
from klondike.cards import DRAW
from klondike.game import Hint, Review
from klondike.game.analysis import Analysis, as_play
from klondike.messages import check_lang, keys, word
from klondike.plays import Play
from klondike.render.arrows import BAD, GOOD, PLAIN, Arrows, arrows_for, entry_arrows
from klondike.render.pictures import svg, text_table
from klondike.render.scene import Table, height_for, scene_of, scene_svg
from klondike.render.stepper import stepper
from klondike.render.timeline import (
    Row,
    analysis_timeline,
    capitalized,
    caption,
    chart,
    opening_step,
    steps_of,
    timeline,
    with_cards,
)
from klondike.rules import Rules
from klondike.search import Result, ShortestResult, Verdict

_ROLE_COLOURS = {
    "stuck": BAD,
    "contested": "#e58cff",
    "rival": "#5dee8f",
    "skipped": "#6fd3ff",
    "needed": GOOD,
}
# The least height of a table that fills its side of a stepper.
_BESIDE_A_LIST = 590
# Each output carries it, so it goes without its comments and indents.
STYLE_SHEET = re.sub(
    r"(?s)/\*.*?\*/|(?<=[{};\n])\s+",
    "",
    (files("klondike.render") / "reports.css").read_text("utf-8"),
)


def html(value: object, lang: str = "en") -> str | None:
    """What a notebook shows for `value`. None for a hint or advice that does not know its table."""
    check_lang(lang)
    match value:
        case Result():
            return _result(value, lang)
        case Hint():
            return _hint(value, lang)
        case Advice():
            return _advice(value, lang)
        case Review():
            return _review(value, lang)
        case Explanation():
            return _explanation(value, lang)
        case Analysis():
            return _analysis(value, lang)
    raise TypeError(f"a {type(value).__name__} has no report")


def _result(result: Result, lang: str) -> str:
    start, moves = result.position, result.tidied()
    cost = word("picture_cost", lang, states=result.states, seconds=result.seconds)
    verdict = _verdict(result.verdict, start.rules, lang)
    if not moves:
        words = verdict + _paragraph(word(f"picture_{result.verdict}", lang, cost=cost))
        return _report(words, start, _image(start, svg(start, lang=lang)), lang, is_stacked=True)
    if isinstance(result, ShortestResult):
        kind = "shortest" if result.proven_shortest else "short"
    else:
        kind = "line" if moves == result.moves else "tidied"
    summary = word(f"picture_{kind}", lang, count=len(moves), found=len(result.moves), cost=cost)

    plays = _card_by_card(start, moves)
    numbers = accumulate(len(play.moves) for play in plays)
    rows = [
        Row(number, play.describe(lang), keys(play.moves, lang))
        for number, play in zip(numbers, plays, strict=True)
    ]
    return _stepped(
        words=verdict + _paragraph(summary),
        tables=list(accumulate(plays, Position.play, initial=start)),
        arrows=[{play: GOOD} for play in plays],
        controls=timeline([*rows, Row(None, word("step_won", lang))], 0, lang),
        lang=lang,
        line=keys(moves, lang),
    )


def _card_by_card(position: Position, moves: Iterable[Move]) -> list[Play]:
    """Each move of a card, with the draws before it: a line to follow can skip no shuffle."""
    plays, pending = [], []
    for move in moves:
        pending.append(move)
        if move != DRAW:
            plays.append(as_play(position, pending))
            position, pending = position.play(plays[-1]), []
    return plays


def _hint(hint: Hint, lang: str) -> str | None:
    if hint.view is None:
        return None
    image = _image(hint.view, svg(hint.view, hint, lang=lang))
    return _report(_paragraph(hint.describe(lang)), hint.view, image, lang, is_stacked=True)


def _advice(advice: Advice, lang: str) -> str | None:
    """The advised move in gold, and the next best paler."""
    if (view := advice.view) is None:
        return None
    others = advice.alternatives[:3]
    arrows = {other.move: PLAIN for other in others} | {advice.move: GOOD}
    if advice.move is None:
        words = _paragraph(word("picture_no_advice", lang))
    else:
        effect = view.effect(advice.move)
        words = _paragraph(word("picture_advice", lang, plan=_plan(advice, lang), effect=effect))
    words += _legend((PLAIN, "solid", _plan(other, lang)) for other in others)
    image = _image(view, svg(view, arrows=arrows, lang=lang))
    return _report(words, view, image, lang, is_stacked=not others)


def _plan(advice: Advice, lang: str) -> str:
    key = "picture_plan_win" if advice.expected_cards is None else "picture_plan_cards"
    return word(key, lang, plan=advice.plan, chance=advice.win_chance, cards=advice.expected_cards)


def _review(review: Review, lang: str) -> str:
    """The table on which the game was lost, with its moves as arrows, and then the reason."""
    position, losing = review.position, review.move
    words = _paragraph(review.describe(lang, discreet=True), "kl-lead")
    if position is None or losing is None:
        return _report(words, None, "", lang, is_stacked=True)
    lines = [(BAD, "dashed", word("picture_lost_by", lang, move=losing))]
    if review.alternatives:
        lines.append((GOOD, "solid", word("picture_kept_by", lang, moves=review.alternatives)))
    picture = svg(
        position, arrows={**dict.fromkeys(review.alternatives, GOOD), losing: BAD}, lang=lang
    )
    report = _report(words + _legend(lines), position, _image(position, picture), lang)
    if review.explanation is None:
        return report
    title = _paragraph(word("widget_why_earlier", lang, number=review.number), "kl-lead")
    return report + _explanation(review.explanation, lang, title)


def _explanation(explanation: Explanation, lang: str, title: str = "") -> str:
    position, picture = explanation.position, explanation_picture(explanation, lang)
    figure = _still_or_live(_image(position, picture), picture + spotlights(explanation))
    words = title + explanation_words(explanation, lang)
    return _report(words, position, figure, lang, is_stacked=not explanation.cards)


def explanation_picture(explanation: Explanation, lang: str, table: Table | None = None) -> str:
    """Its position, or a `table` that hides some of it. Each named card has its role's colour."""
    table = table or explanation.position
    marks = {card: _ROLE_COLOURS[role] for card, role in explanation.roles.items()}
    height = height_for([table])
    return scene_svg(scene_of(table, height, marks, lang, _in_next_pass(table)), table, height)


def _in_next_pass(table: Table) -> bool:
    return table.redeals != 0 or not table.waste


def spotlights(explanation: Explanation) -> str:
    """Style rules that leave only a step's own cards marked while the pointer is on it."""
    rules = (
        f'.kl-panes:has(li.kl-{card}:hover) [data-marked="{card}"]' for card in explanation.roles
    )
    return f"<style>{','.join(rules)}{{opacity:1}}</style>"


def explanation_words(explanation: Explanation, lang: str) -> str:
    """The verdict, the reason in one sentence, its steps and the legend, as HTML."""
    position, roles = explanation.position, explanation.roles
    steps = "".join(
        f'<li class="{" ".join(f"kl-{card}" for card in step.cards)}" '
        f'style="margin-left:{16 * step.depth}px">{with_cards(step.text)}</li>'
        for step in explanation.steps(lang)
    )
    legend = [
        (colour, "solid", word(f"role_{role}", lang, cards=cards))
        for role, colour in _ROLE_COLOURS.items()
        if (cards := [card for card in roles if roles[card] == role])
    ]
    if position.draw > 1 and roles.keys() & {*position.stock, *position.waste}:
        is_joined = position.waste and position.stock and _in_next_pass(position)
        legend.append(("", "", word("picture_next_pass" if is_joined else "picture_draws", lang)))
    return (
        _verdict(Verdict.UNWINNABLE, position.rules, lang)
        + _paragraph(explanation.summary(lang), "kl-lead")
        + (f"<ol>{steps}</ol>" if steps else "")
        + _legend(legend)
    )


def _analysis(analysis: Analysis, lang: str) -> str:
    """The game as its player saw it."""
    words = _paragraph(analysis.summary(lang))
    if not analysis:
        return _report(words, None, "", lang, is_stacked=True)
    steps, last = steps_of(analysis), analysis[-1]
    ending = _native.view_of(last.position.play(last.move), last.view.stock + last.view.waste)
    opening = opening_step(analysis, steps)
    moments = "".join(map(_paragraph, analysis.describe(lang).splitlines()[1:]))
    return _stepped(
        words=words,
        tables=[*(step.entry.view for step in steps), ending],
        arrows=[entry_arrows(step.entry) for step in steps],
        controls=analysis_timeline(analysis, steps, opening, lang),
        lang=lang,
        captions=[with_cards(caption(analysis, step, lang)) for step in steps],
        opening=opening,
        still=_image(word(f"chart_{analysis.goal}", lang), chart(analysis, steps, lang)) + moments,
    )


def _stepped(
    words: str,
    tables: Sequence[Table],
    arrows: Sequence[Arrows],
    controls: str,
    lang: str,
    captions: Sequence[str] = (),
    opening: int = 0,
    still: str = "",
    line: str = "",
) -> str:
    """Where style sheets are stripped, it is a picture of table `opening`, `still` and `line`."""
    height, shown = max(height_for(tables), _BESIDE_A_LIST), tables[opening]
    scenes = [
        scene_of(table, height, {}, lang) | arrows_for(table, height, colours)
        for table, colours in zip(tables, [*arrows, {}], strict=True)
    ]
    drawing, controls, scope = stepper(scenes, height, captions, controls, lang)
    side = words + _still_or_live(f"{still}<p><code>{line}</code></p>", controls)
    frame = _frame(side, _still_or_live(_image(shown, svg(shown, lang=lang)), drawing), scope)
    return _or_text(frame, words, f"{text_table(shown, lang=lang)}\n\n{textwrap.fill(line)}")


def _still_or_live(still: str, live: str) -> str:
    """`live`, or `still` where style sheets are stripped. In marimo nothing overrides `hidden`."""
    return (
        f'<div class="kl-still">{still}</div><div class="kl-live" style="display:none">{live}</div>'
    )


def _report(
    words: str, table: Table | None, image: str, lang: str, is_stacked: bool = False
) -> str:
    frame = _frame(words, image, "kl-stacked" if is_stacked else "")
    return _or_text(frame, words, "" if table is None else text_table(table, lang=lang))


def _frame(side: str, table: str, more_classes: str) -> str:
    return (
        f'<style>{STYLE_SHEET}</style><div class="kl {more_classes}"><div class="kl-panes">'
        f'<div class="kl-side">{side}</div><div class="kl-table">{table}</div></div></div>'
    )


def _or_text(frame: str, words: str, text: str) -> str:
    """`frame`, or where every style is stripped, `words` and then `text`.

    A sanitizer that strips styles turns the tags that it does not know into text. It keeps
    classes, and with these nbconvert's own style sheets hide that text.
    """
    return (
        '<div class="lm-Widget lm-mod-hidden hidden" style="display:block!important">'
        f'{frame}</div><div style="display:none">{words}'
        f"<pre><code>{escape(text.rstrip())}</code></pre></div>"
    )


def _verdict(verdict: Verdict, rules: Rules, lang: str) -> str:
    badge = f'<b class="kl-{verdict}">{word(f"badge_{verdict}", lang)}</b>'
    named = capitalized(word("picture_rules", lang, rules=rules))
    return f'<p class="kl-verdict">{badge} {named}</p>'


def _paragraph(text: str, kind: str = "") -> str:
    return f'<p class="{kind}">{with_cards(text)}</p>'


def _legend(lines: Iterable[tuple[str, str, str]]) -> str:
    """Each line is a colour, a kind of stroke and their meaning. A remark has no colour."""
    rows = ""
    for colour, stroke, text in lines:
        sample = f'<i style="border-top:4px {stroke} {colour}"></i>' if colour else ""
        rows += f"<div>{sample}<span>{with_cards(text)}</span></div>"
    return f'<div class="kl-legend">{rows}</div>' if rows else ""


def _image(about: Table | str, picture: str) -> str:
    """Notebooks strip inline SVG from untrusted output, but keep an image."""
    source = quote(picture.replace('"', "'"), safe=" '=/:;,()")
    return f'<img src="data:image/svg+xml,{source}" alt="Klondike: {escape(str(about))}">'
