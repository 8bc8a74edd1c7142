"""Hands the lower layers what they need from above, so that they import none of it."""

from typing import Any

from klondike import _native, upgrades, values
from klondike.arguments import check_integer, import_extra
from klondike.cards import Card, Effect, Pile
from klondike.errors import IllegalMove, InvalidCertificate, InvalidPosition, KlondikeError
from klondike.messages import Phrase, joined
from klondike.plays import Play
from klondike.rules import Rules


def connect() -> None:
    _native.adopt(
        {
            "Card": Card,
            "Effect": Effect,
            "Pile": Pile,
            "Play": Play,
            "Rules": Rules,
            "KlondikeError": KlondikeError,
            "IllegalMove": IllegalMove,
            "InvalidCertificate": InvalidCertificate,
            "InvalidPosition": InvalidPosition,
            "message": lambda reasons: joined(Phrase(*reason) for reason in reasons),
            "mask": lambda flags: import_extra("numpy", "to_mask").frombuffer(flags, "bool"),
            "seed": lambda seed: check_integer("seed", seed, 0),
        }
    )
    values.supplied.update(svg=_svg, html=_html, widget=_widget, named_fields=upgrades.named_fields)
    for table in (_native.Position, _native.View):
        table._repr_svg_ = values.as_svg  # type: ignore[union-attr]
    upgrades.stand_in_for_former_names()


def _svg(value: Any) -> str:
    from klondike.render import svg

    return svg(value)


def _html(value: Any) -> str | None:
    from klondike.render import html

    return html(value)


def _widget(game: Any, lang: str | None) -> object:
    from klondike.widget import GameWidget

    return GameWidget(game, lang)
