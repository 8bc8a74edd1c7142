"""The HTML around a picture, which must still say something where a viewer strips its styles."""

import re
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from urllib.parse import quote

from klondike.messages import word
from klondike.rules import Rules
from klondike.search import Verdict

# Each output carries it, so it goes without its comments and indents.
STYLE_SHEET = re.sub(
    r"(?s)/\*.*?\*/|(?<=[{};\n])\s+",
    "",
    (files("klondike.render") / "reports.css").read_text("utf-8"),
)


def page(words: str, figure: str = "", text: str = "", more: str = "", classes: str = "") -> str:
    """`words` and `more` beside `figure`. Where every style is stripped, `words` and then `text`.

    A sanitizer that strips styles turns the tags that it does not know into text. It keeps
    classes, and with the first three nbconvert's own style sheets hide that text.
    """
    # It knows no `p`.
    plain = re.sub(r"<(/?)p\b", r"<\1div", words)
    return (
        '<div class="lm-Widget lm-mod-hidden hidden" style="display:block!important">'
        f'<style>{STYLE_SHEET}</style><div class="kl {classes}"><div class="kl-panes">'
        f'<div class="kl-side">{words}{more}</div><div class="kl-table">{figure}</div></div></div>'
        f'</div><div style="display:none">{plain}<pre><code>{escape(text)}</code></pre></div>'
    )


def still_or_live(still: str, live: str) -> str:
    """`live`, or `still` where style sheets are stripped. In marimo nothing overrides `hidden`."""
    live = f'<div class="kl-live" style="display:none">{live}</div>'
    return f'<div class="kl-still">{still}</div>{live}'


def image(picture: str, about: object) -> str:
    """Notebooks strip inline SVG from untrusted output, but keep an image."""
    source = quote(picture.replace('"', "'"), safe=" '=/:;,()")
    return f'<img src="data:image/svg+xml,{source}" alt="Klondike: {escape(str(about))}">'


def verdict_line(verdict: Verdict, rules: Rules, lang: str) -> str:
    badge = f'<b class="kl-{verdict}">{word(f"badge_{verdict}", lang)}</b>'
    named = capitalized(word("picture_rules", lang, rules=rules))
    return f'<p class="kl-verdict">{badge} {named}</p>'


def paragraph(text: str, kind: str = "") -> str:
    return f'<p class="{kind}">{with_cards(text)}</p>'


def legend(lines: Iterable[tuple[str, str]]) -> str:
    """Each line is a stroke, such as "dashed red", and its meaning. A remark has no stroke."""
    rows = ""
    for stroke, text in lines:
        sample = f'<i style="border-top:4px {stroke}"></i>' if stroke else ""
        rows += f"<div>{sample}<span>{with_cards(text)}</span></div>"
    return f'<div class="kl-legend">{rows}</div>' if rows else ""


def with_cards(text: str) -> str:
    """`text` as HTML, in which each card's name looks like a small card."""
    html = escape(text).replace(" %", "\xa0%")
    for suits, colour in (("♦♥", "red"), ("♣♠", "black")):
        html = re.sub(f"(?:10|[2-9AJQK])[{suits}]", rf'<b class="kl-{colour}">\g<0></b>', html)
    return html


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
