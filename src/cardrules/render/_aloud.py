"""A cribbage hand as a player counts it out."""

from collections import Counter
from collections.abc import Iterator

from cardrules._core.checks import require
from cardrules.cribbage import HandScore
from cardrules.render._words import Words

_ALIKE_BY_PAIRS = {1: "pair", 3: "three_of_a_kind", 6: "four_of_a_kind"}


def aloud(score: HandScore, *, lang: str = "en") -> str:
    """Count a hand aloud.

    >>> from cardrules import cribbage
    >>> aloud(cribbage.score_hand("3S 3H 4D 5C", "6S"))
    'fifteen two, fifteen four, and a double run is fourteen'
    """
    return count_aloud(require("score", score, HandScore), Words(lang))


def count_aloud(score: HandScore, words: Words) -> str:
    phrases = []
    total = 0
    for kind, points in _steps(score):
        total += points
        phrases.append(words(f"aloud.{kind}", total=total))
    if len(phrases) < 2:
        return phrases[0] if phrases else words("aloud.nothing")
    return words("aloud.list", first=phrases[:-1], last=phrases[-1])


def _steps(score: HandScore) -> Iterator[tuple[str, int]]:
    """Fifteens singly; then a named run, and each rank's pairs, as one step; then the rest."""
    named = score.named_run
    rest = [item for item in score.items if item.kind != "fifteen"]
    yield from ((item.kind, item.points) for item in score.items if item.kind == "fifteen")
    if named:
        yield named.kind, named.points
        rest = [i for i in rest if i.kind not in ("pair", "run") or i.ranks[0] not in named.ranks]
    pairs = [item for item in rest if item.kind == "pair"]
    for count in Counter(pair.ranks[0] for pair in pairs).values():
        yield _ALIKE_BY_PAIRS[count], count * pairs[0].points
    yield from ((item.kind, item.points) for item in rest if item.kind != "pair")
