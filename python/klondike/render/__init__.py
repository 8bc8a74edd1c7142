"""Pictures for notebooks and files. They hold no script and no id, and fetch nothing."""

from klondike.render.pictures import Picture, svg, text_table
from klondike.render.reports import html

__all__ = ["Picture", "html", "svg", "text_table"]
