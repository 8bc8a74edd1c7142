"""Why: the outcome of each move, and the reason for a loss."""

from klondike.analysis.explanations import Explanation, explain, explain_loss
from klondike.analysis.verdicts import outcomes

__all__ = ["Explanation", "explain", "explain_loss", "outcomes"]
