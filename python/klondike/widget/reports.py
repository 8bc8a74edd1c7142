"""What is shown in the table's place when the player asks for a review, or why a game is lost."""

from dataclasses import dataclass
from typing import Any

from klondike import _native
from klondike.analysis import Analysis, Explanation
from klondike.game import Game, Review
from klondike.messages import word
from klondike.render.chart import chart_svg
from klondike.render.pictures import svg
from klondike.render.reports import entry_arrows, explanation_marks, review_arrows
from klondike.search import Verdict


@dataclass
class ReviewReport:
    """It is drawn from the views that the player had. A game for cards home has no `review`.

    `shown` is the number of the move that is pictured.
    """

    game: Game
    review: Review | None
    analysis: Analysis | None = None
    shown: int | None = None

    def to_dict(self, lang: str) -> dict[str, Any]:
        review, analysis = self.review, self.analysis
        paragraphs = [review._account(lang)] if review else []
        offers = []
        if review and review.verdict == Verdict.UNWINNABLE:
            offers = ["rewind", "why"] if review.move else ["why"]
        if analysis:
            paragraphs.append(analysis.describe(lang).splitlines()[0])
        moments = [
            {
                "number": each.number,
                "text": each.describe(lang),
                "is_shown": each.number == self.shown,
            }
            for each in (analysis.moments if analysis else ())
        ]
        return {
            "title": word("control_review", lang),
            "paragraphs": paragraphs,
            "offers": offers,
            "chart": chart_svg(analysis, lang, self.shown) if analysis else None,
            "moments": moments,
            "picture": self._picture(lang),
        }

    def _picture(self, lang: str) -> str | None:
        if self.shown is None:
            return None
        view = self.game._view_at(self.shown - 1)
        if self.review and self.review.number == self.shown:
            return svg(view, arrows=review_arrows(self.review), lang=lang)
        assert self.analysis is not None
        return svg(view, arrows=entry_arrows(self.analysis[self.shown - 1]), lang=lang)


@dataclass
class WhyReport:
    """Why the game is lost after `moment` moves. It shows only the hidden cards that it names."""

    game: Game
    explanation: Explanation
    moment: int

    def to_dict(self, lang: str) -> dict[str, Any]:
        marks = explanation_marks(self.explanation)
        seen = [*self.game._view_at(self.moment).stock, *marks]
        view = _native.view_of(self.explanation.position, seen)
        key = "widget_why_title" if self.moment == self.game.move_count else "widget_why_earlier"
        return {
            "title": word(key, lang, number=self.moment),
            "paragraphs": [self.explanation.describe(lang)],
            "offers": ["rewind"] if self.game.move_count else [],
            "chart": None,
            "moments": [],
            "picture": svg(view, marked=marks, lang=lang) if marks else None,
        }
