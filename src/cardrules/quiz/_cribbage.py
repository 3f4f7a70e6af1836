"""Cribbage questions: deal until the cards are as hard as was asked."""

from random import Random

from cardrules import DECK, Card, Hand, Rank, cribbage
from cardrules.cribbage._internal import MAX_COUNT, height_of
from cardrules.quiz._questions import CountQuestion, PegQuestion

_REPEATS = {"repeat_breaks_run", "no_double_run_in_play"}


def count_question(rng: Random, difficulty: str) -> CountQuestion:
    crib = difficulty == "hard" and rng.random() < 0.4
    wants_trap = rng.random() < 0.4
    while True:
        *hand, starter = rng.sample(DECK, 5)
        score = cribbage.score_hand(hand, starter, crib=crib)
        items = len(score.items)
        has_trap = len({card.suit for card in hand}) == 1 or starter.rank is Rank.JACK
        is_suitable = {
            "easy": 1 <= items <= 2 and not has_trap and not score.near_misses,
            "medium": 3 <= items <= 5 and not has_trap,
            "hard": items >= 3 and has_trap if wants_trap else items >= 6,
        }
        if is_suitable[difficulty]:
            return CountQuestion(Hand(hand), starter, crib)


def peg_question(rng: Random, difficulty: str) -> PegQuestion:
    # Some cards must score nothing, or the question would hint at its answer.
    wants_points = rng.random() < 0.7
    sizes = {"easy": (2, 3), "medium": (3, 4), "hard": (4, 6)}[difficulty]
    while True:
        cards = rng.sample(_close_ranks(rng) if difficulty == "hard" else DECK, rng.randint(*sizes))
        if sum(map(cribbage.pips, cards)) > MAX_COUNT:
            continue
        score = cribbage.score_play(cards)
        kinds = {item.kind for item in score.items}
        misses = {miss.kind for miss in score.near_misses}
        is_suitable = {
            "easy": kinds <= {"fifteen", "pair"} and not misses,
            "medium": bool(kinds - {"fifteen", "pair"} or misses) and not misses & _REPEATS,
            "hard": bool(misses & _REPEATS) or len(kinds) > 1,
        }
        if is_suitable[difficulty] and bool(kinds) == wants_points:
            return PegQuestion(cards)


def _close_ranks(rng: Random) -> list[Card]:
    """The cards of five ranks in a row, among which runs and repeats are common."""
    lowest = rng.randint(1, 6)
    return [card for card in DECK if lowest <= height_of(card) < lowest + 5]
