"""Pictures for notebooks and files. They hold no script and no id, and fetch nothing."""

from klondike.render import reports
from klondike.render.pictures import Picture, svg, text_table

__all__ = ["Picture", "html", "svg", "text_table"]


def html(value: object) -> str | None:
    """What a notebook shows for a result, a hint, a review or the like."""
    name = type(value).__name__.lower().removeprefix("shortest")
    page: str | None = getattr(reports, f"{name}_html")(value)
    return page
