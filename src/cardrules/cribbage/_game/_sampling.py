"""Deals the cards that a player cannot see, uniformly among the layouts that fit."""

from collections.abc import Iterator
from random import Random

from cardrules._core.cards import DECK, Card
from cardrules._core.hand import deck_order
from cardrules.cribbage._analysis._sensible import discard_weights, keep_weights
from cardrules.cribbage._discard import Action, Discard
from cardrules.cribbage._game._known_deal import KnownDeal
from cardrules.cribbage._game._round import Layout
from cardrules.cribbage._order import GO
from cardrules.cribbage._play import MAX_COUNT
from cardrules.cribbage._ranks import height_of, pips


def sample_deal(known: KnownDeal, rng: Random) -> tuple[Layout, list[Action]]:
    """A layout, and the actions so far, that would look like ``known``."""
    rules = known.board.rules
    dealt: list[list[Card]] = [[] for _ in range(rules.players)]
    too_low = [0] * rules.players  # a player who said go holds no card of this many pips or fewer
    for player, play, pile, _ in known.steps():
        if play is GO:
            too_low[player] = max(too_low[player], MAX_COUNT - sum(map(pips, pile)))
        else:
            dealt[player].append(play)
    for shown in known.shown[: rules.players]:
        dealt[shown.player] = list(shown.cards)
    hidden = [player for player, hand in enumerate(known.hands) if hand is None]
    dealt = [
        cards if hand is None else list(hand)
        for cards, hand in zip(dealt, known.hands, strict=True)
    ]

    seen = {known.starter, *(card for cards in dealt for card in cards)}
    unseen = [card for card in DECK if card not in seen]
    # The choosiest player draws first. Each later player may hold all that an earlier one may, so
    # any draw leaves them the same number of choices, and the whole is uniform.
    for player in sorted(hidden, key=too_low.__getitem__, reverse=True):
        allowed = [card for card in unseen if pips(card) > too_low[player]]
        kept = rng.sample(allowed, rules.hand_size - len(dealt[player]))
        dealt[player] += kept
        unseen = [card for card in unseen if card not in kept]

    rng.shuffle(unseen)
    if len(known.shown) > rules.players:  # the crib is face up, but not who gave which cards
        unseen = [card for card in unseen if card in known.shown[-1].cards]
    stock = iter(unseen)
    spare = {player: _draw(stock, rules.discard_size) for player in hidden}
    hands = tuple(
        tuple(sorted(cards + spare.get(player, []), key=deck_order))
        for player, cards in enumerate(dealt)
    )
    crib = tuple(_draw(stock, rules.dealt_to_crib))
    layout = Layout(known.board, hands, crib, known.starter or next(stock))
    discards = [Discard(cards or spare[player]) for player, cards in known.discards]
    return layout, [*discards, *known.plays, *known.counts]


def sample_sensible_deal(known: KnownDeal, rng: Random) -> tuple[Layout, list[Action]]:
    """As :func:`sample_deal`, with the opponent's keep and discard weighed by how usual each is."""
    rival = known.hands.index(None)
    own_crib = rival == known.board.dealer
    keeps, pairs = keep_weights(own_crib=own_crib), discard_weights(own_crib=own_crib)
    likeliest_pair = max(map(max, pairs))
    while True:
        layout, actions = sample_deal(known, rng)
        made = zip(known.discards, actions, strict=False)
        discard = next((action for (player, _), action in made if player == rival), None)
        if not isinstance(discard, Discard) or len(known.shown) > len(known.hands):
            return layout, actions  # he has not chosen yet, or all his cards are face up
        keep = sorted(
            [height_of(card) for card in layout.hands[rival] if card not in discard.cards]
        )
        low, high = sorted(map(height_of, discard.cards))
        if rng.random() < keeps[tuple(keep)] * pairs[low - 1][high - low] / likeliest_pair:
            return layout, actions


def _draw(stock: Iterator[Card], count: int) -> list[Card]:
    return [next(stock) for _ in range(count)]
