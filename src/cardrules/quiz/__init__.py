"""Practice questions on both games, which explain a wrong answer."""

from cardrules.quiz._drawing import DIFFICULTIES, TOPICS, question, questions
from cardrules.quiz._questions import (
    CountQuestion,
    DeclarerQuestion,
    Feedback,
    OpeningQuestion,
    PegQuestion,
    Question,
    ScoreQuestion,
)

__all__ = [
    "DIFFICULTIES",
    "TOPICS",
    "CountQuestion",
    "DeclarerQuestion",
    "Feedback",
    "OpeningQuestion",
    "PegQuestion",
    "Question",
    "ScoreQuestion",
    "question",
    "questions",
]
