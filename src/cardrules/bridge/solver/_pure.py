"""Our own solver: turns positions into the search's terms, and its answers back."""

from cardrules import Card, Suit, bridge
from cardrules.bridge.solver._position import Position
from cardrules.bridge.solver._search import Search, Table
from cardrules.bridge.solver._suits import CARD, Move


class PureSolver:
    """It remembers what it has solved, so one play or one table should use one solver."""

    def __init__(self) -> None:
        self._searches: dict[Suit | None, Search] = {}

    def tricks(self, position: Position, guess: int | None = None) -> int:
        search, table, _ = self._prepared(position)
        guess = _guess(position) if guess is None else guess
        return _for_turn(position, search.tricks(table, _for_turn(position, guess)))

    def card_values(self, position: Position) -> dict[Card, int]:
        search, table, moves = self._prepared(position)
        best = search.tricks(table, _for_turn(position, _guess(position)))
        values: dict[Card, int] = {}
        above: Move | None = None
        for card in position.legal_cards():
            move = moves[card]
            if above is None or above[:2] != (move[0], move[1] - 1):  # else it is that one's equal
                after = table._replace(trick=(*table.trick, move))
                value = _for_turn(position, self._no_better_than(best, search, after, position))
            values[card], above = value, move
        return values

    @staticmethod
    def _no_better_than(best: int, search: Search, after: Table, position: Position) -> int:
        """North-South's tricks after a card, which cannot improve on the best for its player."""
        if position.turn.side is bridge.Side.NS:
            while not search.reaches(after, best):
                best -= 1
        else:
            while search.reaches(after, best + 1):
                best += 1
        return best

    def _prepared(self, position: Position) -> tuple[Search, Table, dict[Card, Move]]:
        trump = position.strain.suit
        if trump not in self._searches:
            self._searches = {trump: Search(None if trump is None else trump._ordinal)}
        search = self._searches[trump]
        holders = {card: seat for seat, hand in enumerate(position.hands) for card in hand}
        seats: list[list[int]] = [[] for _ in Suit]
        moves = {}
        for card in sorted(holders, key=lambda card: card._ordinal):
            index = card.suit._ordinal
            moves[card] = index, len(seats[index]), CARD[index][len(seats[index])]
            seats[index].append(holders[card])
        suits = search.suits(list(map(tuple, seats)))
        trick = [moves[card] for card in position.trick]
        return search, Table(suits, position.tricks_left, position.leader._ordinal, trick), moves


def _for_turn(position: Position, tricks: int) -> int:
    """From North-South's tricks to those of the side to play, or back."""
    return tricks if position.turn.side is bridge.Side.NS else position.tricks_left - tricks


def _guess(position: Position) -> int:
    """The side to play's tricks, by its share of the high cards and of the trumps."""
    ours = [card for seat in position.turn.side.seats for card in position.hands[seat._ordinal]]
    every = [card for hand in position.hands for card in hand]
    share = (bridge.high_card_points(ours) + 1) / (bridge.high_card_points(every) + 2)
    trumps = [sum(card.suit is position.strain.suit for card in each) for each in (ours, every)]
    return round(position.tricks_left * share + 0.4 * (2 * trumps[0] - trumps[1]))
