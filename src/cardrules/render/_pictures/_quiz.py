"""Questions, which show nothing of their answers, and their marking."""

from cardrules import bridge, cribbage, quiz
from cardrules.render._layout._parts import Part, Stack, Text
from cardrules.render._pictures._bridge import auction_table, call_card
from cardrules.render._pictures._cards import cards
from cardrules.render._pictures._cribbage import ace_low, hand_on_felt
from cardrules.render._pictures._dispatch import draw
from cardrules.render._pictures._disputes import cause_parts
from cardrules.render._pictures._style import bullets, captioned, felt, marked, notes
from cardrules.render._text._bridge import auction_summary
from cardrules.render._text._quiz import feedback_heading, feedback_mistakes, question_prompt
from cardrules.render._words import Words


def _exhibit(question: quiz.Question, words: Words) -> list[Part]:
    match question:
        case quiz.CountQuestion():
            return [hand_on_felt(ace_low(question.hand), question.starter, question.crib, words)]
        case quiz.PegQuestion():
            *before, last = question.cards
            count = words("picture.count", count=sum(map(cribbage.pips, before)))
            laid = cards(before, words, fanned=len(before) > 3), count
            new = cards([last], words), words("picture.new_card")
            return [felt(captioned(laid, new))]
        case quiz.DeclarerQuestion():
            return [auction_table(question.auction, words)]
        case quiz.ScoreQuestion():
            return [felt(call_card(question.contract, words, 22))]
        case quiz.OpeningQuestion():
            return [felt(cards(question.hand, words))]
    return []


@draw.register
def _question(question: quiz.Question, words: Words) -> Part:
    return Stack([Text(question_prompt(question, words), 16, True), *_exhibit(question, words)])


@draw.register
def _feedback(feedback: quiz.Feedback, words: Words) -> Part:
    heading = marked(feedback.correct, feedback_heading(feedback, words), words)
    why = feedback.explanation
    if isinstance(why, cribbage.Verdict | bridge.Verdict):
        return Stack([heading, *cause_parts(why, words), draw(why.score, words)])
    if isinstance(why, bridge.Auction):
        working = [auction_table(why, words), *notes([auction_summary(why, words)])]
    else:
        working = [draw(why, words)]
    return Stack([heading, *bullets(feedback_mistakes(feedback, words)), *working])
