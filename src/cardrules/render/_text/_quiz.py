"""Questions and their marking as text."""

from cardrules import bridge, quiz
from cardrules.cribbage import Verdict, pips
from cardrules.cribbage._ranks import height_of
from cardrules.render._text._bridge import auction_summary, holding_lines
from cardrules.render._text._dispatch import describe
from cardrules.render._text._disputes import cause_lines
from cardrules.render._words import Words


def question_prompt(question: quiz.Question, words: Words) -> str:
    """What is asked, without the cards or calls."""
    if isinstance(question, quiz.ScoreQuestion):
        vulnerable = words("bridge.vulnerable" if question.vulnerable else "bridge.not_vulnerable")
        facts = {"contract": question.contract, "tricks": question.tricks}
        return words("quiz.ask.score", vulnerable=vulnerable, **facts)
    is_crib = isinstance(question, quiz.CountQuestion) and question.crib
    return words("quiz.ask.crib" if is_crib else f"quiz.ask.{question.topic}")


def feedback_heading(feedback: quiz.Feedback, words: Words) -> str:
    key = "quiz.right" if feedback.correct else "quiz.wrong"
    return words(key, answer=feedback.answer, solution=feedback.solution)


def feedback_mistakes(feedback: quiz.Feedback, words: Words) -> list[str]:
    """Why the answer is wrong; nothing if it is right."""
    if isinstance(feedback.explanation, Verdict | bridge.Verdict):
        return cause_lines(feedback.explanation, words)
    if feedback.mistake is None:
        return []
    promise = ""
    if isinstance(feedback.answer, bridge.Call):
        promise = describe(
            bridge.explain_calls(bridge.Auction([feedback.answer]))[0].promise, words
        )
    return [words(f"quiz.mistake.{feedback.mistake}", answer=feedback.answer, promise=promise)]


def working(feedback: quiz.Feedback, words: Words) -> str:
    """How the right answer is reached."""
    explanation = feedback.explanation
    if isinstance(explanation, bridge.Auction):
        return auction_summary(explanation, words)

    return describe(
        explanation if isinstance(explanation, bridge.Advice) else explanation.score, words
    )


def _exhibit(question: quiz.Question, words: Words) -> list[str]:
    match question:
        case quiz.CountQuestion():
            hand = sorted(question.hand, key=height_of)
            return [words("quiz.show.count", hand=hand, starter=question.starter)]
        case quiz.PegQuestion():
            *before, last = question.cards
            count = sum(map(pips, before))
            return [words("quiz.show.peg", cards=before or "-", count=count, card=last)]
        case quiz.DeclarerQuestion():
            *table, _summary = describe(question.auction, words).splitlines()
            return table
        case quiz.OpeningQuestion():
            return holding_lines(question.hand, words)
    return []


@describe.register
def _question(question: quiz.Question, words: Words) -> str:
    exhibit = [f"  {line}" for line in _exhibit(question, words)]
    return "\n".join([question_prompt(question, words), *exhibit])


@describe.register
def _feedback(feedback: quiz.Feedback, words: Words) -> str:
    lines = [feedback_heading(feedback, words), *feedback_mistakes(feedback, words)]
    return "\n".join([*lines, working(feedback, words)])
