"""Scoring a hand or crib in the show."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NoReturn, TypeVar

import attrs

from cardrules._core.cards import DECK, Card, Rank, mask_of
from cardrules._core.checks import require, wrong_type
from cardrules._core.display import Explained
from cardrules._core.errors import InvalidValueError
from cardrules._core.hand import Hand, rank_product
from cardrules.cribbage._combinations import (
    NOBS_FOR,
    NOBS_POINTS,
    flush_points,
    rank_combinations,
    rank_points,
    stretches,
)
from cardrules.cribbage._items import ItemKind, NearMiss, ScoreItem, item
from cardrules.cribbage._near_misses import in_show
from cardrules.cribbage._ranks import (
    Face,
    cards_among,
    hand_and_starter,
    height_of,
    require_one_deck,
    require_suits_or_none,
)
from cardrules.cribbage._rules import STANDARD, Rules

FaceT = TypeVar("FaceT", bound=Face)

_RANK_POINTS: dict[int, int] = {}  # by the product of the ranks; filled as hands are met
_SUIT_MASKS = tuple(0x1FFF << 13 * card.suit._ordinal for card in DECK)

# The deck from its lowest card up, which is how a hand is shown; and each card's place in that.
_CARDS = sorted(DECK, key=height_of)
_RANKS, _HEIGHTS = [card.rank for card in _CARDS], [height_of(card) for card in _CARDS]
_SHOW_ORDER = tuple(map(_CARDS.index, DECK))

# Keyed by how many times each repeated rank of the run is held.
_RUN_NAMES: dict[tuple[int, ...], ItemKind] = {
    (2,): "double_run",
    (3,): "triple_run",
    (2, 2): "quadruple_run",
}


@attrs.frozen
class HandScore(Explained):
    """A hand's or crib's score, with every reason for it."""

    hand: tuple[Card | Rank, ...]
    """The cards without the starter, lowest first."""
    starter: Card | Rank
    crib: bool
    rules: Rules
    items: tuple[ScoreItem, ...]
    """One for each fifteen, pair and run, then any flush and nobs."""

    @property
    def total(self) -> int:
        """The sum of the items."""
        return sum([each.points for each in self.items])

    @property
    def suits_judged(self) -> bool:
        """False if only ranks were given, so that flush and nobs are unknown."""
        return isinstance(self.starter, Card)

    @property
    def named_run(self) -> ScoreItem | None:
        """The double, triple or quadruple run: a name for runs and pairs, not extra points.

        Six cards can make larger groups, whose kind is ``"multiple_run"``.
        """
        faces = _ascending((*self.hand, self.starter))
        heights = tuple(map(height_of, faces))
        for stretch in stretches(heights):
            if repeats := tuple(len(places) for places in stretch if len(places) > 1):
                members = slice(stretch[0][0], stretch[-1][-1] + 1)
                parts = rank_combinations(heights[members])
                points = sum(part.points for part in parts if part.kind != "fifteen")
                return item(_RUN_NAMES.get(repeats, "multiple_run"), points, faces[members])
        return None

    @property
    def near_misses(self) -> tuple[NearMiss, ...]:
        """What nearly scored, and why it did not."""
        return tuple(in_show(self.hand, self.starter, crib=self.crib, rules=self.rules))


def score_hand(
    hand: Iterable[Card | Rank | str] | str,
    starter: Card | Rank | str | None = None,
    *,
    crib: bool = False,
    rules: Rules = STANDARD,
) -> HandScore:
    """Score a hand or crib, item by item. Give a suit for every card, or for none.

    Without ``starter``, the last card is the starter, as in ``"7 8 8 9 cut 7"``.

    >>> score_hand("5H 5D 5S JC", "5C").total
    29
    >>> score_hand("3345", "6").named_run.kind
    'double_run'
    """
    if type(hand) is Hand and type(starter) is Card:  # nothing to read
        _require_size(len(hand._cards), crib, rules)
        return _score_cards(hand, starter, bool(crib), rules)
    held, cut = hand_and_starter(hand, starter)
    crib = require("crib", crib, bool)
    if starter is None and len(held) + 1 == _size(crib, require("rules", rules, Rules)):
        raise InvalidValueError("no_starter")
    _require_size(len(held), crib, rules)
    suited = cards_among(held)
    if not suited or not isinstance(cut, Card):
        return _score_ranks(held, cut, crib, rules)
    return _score_cards(Hand(suited), cut, crib, rules)


def _score_cards(hand: Hand, cut: Card, crib: bool, rules: Rules) -> HandScore:
    mask, places = hand._mask, [_SHOW_ORDER[card._ordinal] for card in hand._cards]
    if mask & cut._bit:
        raise InvalidValueError("duplicate_card", card=cut)
    places.sort()
    kept = itemgetter(*places)(_CARDS)
    insort(places, _SHOW_ORDER[cut._ordinal])
    of_all = itemgetter(*places)
    cards, ranks = of_all(_CARDS), of_all(_RANKS)
    items = [
        ScoreItem(kind, points, pick(ranks), pick(cards))
        for kind, points, pick in rank_combinations(of_all(_HEIGHTS))
    ]
    if flush := _flush(mask, kept[0], cut, crib, rules):
        items.append(item("flush", flush, cards if flush == len(cards) else kept))
    if mask & (jack := NOBS_FOR[cut._ordinal])._bit:
        items.append(item("nobs", NOBS_POINTS, [jack]))
    return HandScore(kept, cut, crib, rules, tuple(items))


def _score_ranks(hand: tuple[Face, ...], starter: Face, crib: bool, rules: Rules) -> HandScore:
    faces = (*hand, starter)
    require_one_deck(faces)
    require_suits_or_none(faces)
    ranks = _ascending(faces)
    found = rank_combinations(tuple(map(height_of, ranks)))
    items = tuple(ScoreItem(kind, points, pick(ranks)) for kind, points, pick in found)
    return HandScore(tuple(_ascending(hand)), starter, crib, rules, items)


def _flush(mask: int, any_card: Card, starter: Card, crib: bool, rules: Rules) -> int:
    """The flush points of the hand whose cards are ``mask``."""
    if mask & _SUIT_MASKS[any_card._ordinal] != mask:
        return 0
    with_starter = starter.suit is any_card.suit
    return flush_points(mask.bit_count(), with_starter=with_starter, crib=crib, rules=rules)


def _ascending(faces: Iterable[FaceT]) -> list[FaceT]:
    return sorted(faces, key=lambda face: _SHOW_ORDER[face._ordinal])


def _size(crib: bool, rules: Rules) -> int:
    return rules.crib_size if crib is True or require("crib", crib, bool) else rules.hand_size


def _require_size(size: int, crib: bool, rules: Rules) -> None:
    is_usual = crib is False and type(rules) is Rules  # and so needs no checking
    expected = rules.hand_size if is_usual else _size(crib, require("rules", rules, Rules))
    if size != expected:
        raise InvalidValueError("wrong_card_count", count=size, expected=expected)


def hand_points(
    hand: Sequence[Card], starter: Card, *, crib: bool = False, rules: Rules = STANDARD
) -> int:
    """The total of :func:`score_hand`, fast. It takes cards only.

    >>> hand_points(Hand.parse("5H 5D 5S JC"), Card.parse("5C"))
    29
    """
    try:
        if type(hand) is Hand:
            cards: Sequence[Card] = hand._cards
            mask, product = hand._mask, hand._rank_product * starter._prime
        elif len(hand) == 4:  # the usual size is spelled out, since a loop would cost as much again
            a, b, c, d = cards = hand
            mask = a._bit | b._bit | c._bit | d._bit
            product = a._prime * b._prime * c._prime * d._prime * starter._prime
        else:
            cards, mask, product = hand, mask_of(hand), rank_product(hand) * starter._prime
        size = rules.hand_size if crib is False else _size(crib, rules)
        if not len(cards) == mask.bit_count() == size or mask & starter._bit:
            _refuse(hand, starter, crib, rules)
    except AttributeError:
        _refuse(hand, starter, crib, rules)

    try:
        points = _RANK_POINTS[product]
    except KeyError:
        points = _RANK_POINTS[product] = rank_points(
            tuple(sorted(map(height_of, (*cards, starter))))
        )
    if cards[0].suit is cards[1].suit is cards[2].suit:
        points += _flush(mask, cards[0], starter, crib, rules)
    if mask & NOBS_FOR[starter._ordinal]._bit:
        points += NOBS_POINTS
    return points


def _refuse(hand: Sequence[Card], starter: Card, crib: bool, rules: Rules) -> NoReturn:
    """Find the cause, now that speed no longer matters."""
    mask_of([*hand, require("starter", starter, Card)])
    _require_size(len(hand), crib, rules)
    raise wrong_type("hand", "a sequence of Card", hand)
