"""Many positions at once: batches and surveys, on threads or on any executor."""

from klondike.batch.share import Share
from klondike.batch.solving import Results, difficulty, solve_deals, solve_iter, solve_many
from klondike.batch.survey_file import SurveyError
from klondike.batch.surveys import Survey, survey

__all__ = [
    "Results",
    "Share",
    "Survey",
    "SurveyError",
    "difficulty",
    "solve_deals",
    "solve_iter",
    "solve_many",
    "survey",
]
