"""A bridge player: it bids the beginner's system, and plays the cards by sound habits."""

from collections.abc import Iterable
from random import Random

from cardrules import DECK, Card, Hand, Suit, bridge
from cardrules.bots._random_bot import choices
from cardrules.bridge._internal import height

_JACK = height(Card.parse("JS"))


def bridge_bot(view: bridge.View, rng: Random) -> bridge.Action:
    """Play any form of bridge. The choice depends on the view alone, so ``rng`` is unused."""
    actions = choices(view, bridge.View)
    if len(actions) == 1:
        return actions[0]
    if view.contract and view.declarer and view.turn:
        memory = Memory(view, view.contract.strain, view.declarer, view.turn)
        cards = Hand(action for action in actions if isinstance(action, Card))
        return (
            memory.follow(cards, view.current_trick) if view.current_trick else memory.lead(cards)
        )
    if view.auction:
        return bridge.suggest_call(view.hand, view.auction).call
    aim = bridge.suggest_contract(view.hand, view.dummy or ())
    bids = [
        bid for bid in actions if isinstance(bid, bridge.Bid) and bid.strain is aim.contract.strain
    ]
    return min(bids) if aim.kind == "part_score" else max(bids)


def _lowest(cards: Iterable[Card]) -> Card:
    return min(cards, key=height)


class Memory:
    """What the player on turn knows of the cards."""

    def __init__(
        self, view: bridge.View, strain: bridge.Strain, declarer: bridge.Seat, seat: bridge.Seat
    ) -> None:
        self.view, self.seat, self.trump = view, seat, strain.suit
        self.is_declaring = seat.side is declarer.side
        dummy = view.dummy or Hand()
        self.seen = {view.player: view.hand} | ({declarer.partner: dummy} if dummy else {})
        self.partner = self.seen.get(seat.partner, Hand())
        tricks = [*view.tricks, *filter(None, [view.current_trick])]
        self.unseen = (
            Hand(DECK) - view.hand - dummy - [card for trick in tricks for card in trick.cards]
        )
        self.voids = {
            (player, trick.cards[0].suit)
            for trick in tricks
            for player, card in trick.turns
            if card.suit is not trick.cards[0].suit
        }

    def may_hold(self, seat: bridge.Seat, suit: Suit | None) -> Hand:
        if suit is None or (seat, suit) in self.voids:
            return Hand()
        return self.seen.get(seat, self.unseen).of_suit(suit)

    def can_beat(self, seat: bridge.Seat, card: Card, led: Suit) -> bool:
        """Whether ``seat`` might beat ``card`` in a trick to which ``led`` was led."""
        if following := self.may_hold(seat, led):
            return card.suit is led and height(following[0]) > height(card)
        trumps = self.may_hold(seat, self.trump)
        return bool(trumps) and (card.suit is not self.trump or height(trumps[0]) > height(card))

    def is_master(self, card: Card) -> bool:
        return not any(
            self.can_beat(rival, card, card.suit) for rival in (self.seat.left, self.seat.right)
        )

    def lead(self, hand: Hand) -> Card:
        holdings = {suit: hand.of_suit(suit) for suit in Suit if hand.of_suit(suit)}
        trumps = holdings.pop(self.trump) if self.trump in holdings else Hand()
        are_trumps_out = any(
            self.may_hold(rival, self.trump) for rival in (self.seat.left, self.seat.right)
        )
        if trumps and (not holdings or (self.is_declaring and are_trumps_out)):
            return self._from(trumps)  # draw trumps
        longest = sorted(
            holdings,
            key=lambda suit: len(holdings[suit]) + len(self.partner.of_suit(suit)),
            reverse=True,
        )
        # Declarer cashes what either hand can win; at no-trump a defender sets up a suit first.
        for suit in longest if self.trump or self.is_declaring else longest[:1]:
            tops = [holdings[suit][0], *self.partner.of_suit(suit)[:1]]
            if any(map(self.is_master, tops)):
                return self._from(holdings[suit])
        wanted = [suit for suit in self.partners_suits() if suit in holdings]
        return self._from(holdings[(wanted or longest)[0]])

    def _from(self, holding: Hand) -> Card:
        """Lead a winner, or the top of touching honors, or else low."""
        top = holding[0]
        is_sequence = (
            len(holding) > 1 and height(top) - height(holding[1]) == 1 and height(top) >= _JACK
        )
        return top if self.is_master(top) or is_sequence else holding[-1]

    def partners_suits(self) -> list[Suit]:
        """The suits that partner can ruff; failing that, in defense, those partner led or bid."""
        partner = self.seat.partner
        ruffs = [suit for suit in Suit if not self.may_hold(partner, suit)]
        if ruffs and self.may_hold(partner, self.trump):
            return ruffs
        if self.is_declaring:
            return []
        turns = self.view.auction.turns if self.view.auction else ()
        bid = [
            call.strain.suit
            for seat, call in turns
            if seat is partner and isinstance(call, bridge.Bid)
        ]
        led = [trick.cards[0].suit for trick in self.view.tricks if trick.leader is partner]
        return [*led, *filter(None, bid)]

    def follow(self, cards: Hand, trick: bridge.Trick) -> Card:
        led = trick.cards[0].suit
        best = dict(trick.turns)[trick.winner]

        def holds(card: Card) -> bool:
            return len(trick.cards) == 3 or not self.can_beat(self.seat.left, card, led)

        winning = [
            card
            for card in cards
            if bridge.Trick(trick.leader, [*trick.cards, card], trick.strain).winner is self.seat
        ]
        if winning and not (trick.winner is self.seat.partner and holds(best)):
            if sure := [card for card in winning if holds(card)]:
                return _lowest(sure)  # win cheaply
            if len(trick.cards) == 2 and winning[0].suit is led:
                return winning[0]  # third hand high
        spare = [card for card in cards if card.suit is not self.trump] or list(cards)
        return _lowest([card for card in spare if not self.is_master(card)] or spare)
