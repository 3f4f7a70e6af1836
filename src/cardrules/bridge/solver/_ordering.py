"""Which card to try first. The order never changes an answer, only how soon it is found."""

from collections.abc import Sequence

from cardrules.bridge.solver._suits import NOWHERE, Move, Suit

_LOW = -1  # as a card to beat: none, so play low


def leads(suits: Sequence[Suit], trumps: Suit | None, seat: int) -> list[tuple[int, Move]]:
    """Every lead with its promise, the most promising first."""
    has_trumps = 0
    if trumps:
        north, east, south, west = trumps.lengths
        has_trumps = (north > 0) | (east > 0) << 1 | (south > 0) << 2 | (west > 0) << 3
    key = has_trumps << 2 | seat
    found: list[tuple[int, Move]] = []
    for suit in suits:
        if suit.lengths[seat]:
            if key not in suit.leads:
                suit.leads[key] = _weighed_leads(suit, seat, has_trumps, suit is trumps)
            found += suit.leads[key]
    found.sort(reverse=True)
    return found


def _weighed_leads(
    suit: Suit, seat: int, has_trumps: int, is_trumps: bool
) -> list[tuple[int, Move]]:
    left, partner, right = (seat + 1) % 4, seat ^ 2, (seat + 3) % 4
    best, lengths = suit.best, suit.lengths
    ruffs = [not lengths[each] and has_trumps >> each & 1 for each in range(4)]
    theirs = min(best[left], best[right])
    # The fewer cards the opponents can choose from, the less there is to search.
    base = -4 * sum([len(suit.moves[each]) or 4 for each in (left, right)])
    if ruffs[left] or ruffs[right]:
        base -= 0 if ruffs[partner] and not ruffs[right] else 25
    elif ruffs[partner]:
        base += 35
    elif (
        is_trumps
        and theirs < NOWHERE
        and lengths[seat] + lengths[partner] > lengths[left] + lengths[right]
    ):
        base += 5
    weighed = []
    for rank, move in enumerate(suit.moves[seat]):
        place, promise = move[1], base - 2 * rank
        if place < theirs:
            promise += 30 if not ruffs[partner] else -10
        elif best[partner] < theirs:
            promise += 32
        elif best[left] < best[partner] < best[right] or best[left] < place < best[right]:
            promise += 22 if best[partner] < best[right] else 8  # through the high card
        elif best[right] < best[seat] < best[left] and best[seat] < best[partner]:
            promise -= 12  # away from a guarded honor
        weighed.append((promise, move))
    return weighed


def follows(
    led: Suit, trumps: Suit | None, seat: int, turn: int, winner: int, to_beat: int
) -> list[Move]:
    """The cards of the suit led: the cheapest that would win the trick, and then from the lowest.

    ``turn`` is how many cards are on the table, and ``to_beat`` is below 0 if one is a ruff.
    """
    is_ours = winner == seat ^ 2
    if turn < 3 and to_beat >= 0:
        following = (seat + 1) % 4
        threat = led.best[following]
        if threat == NOWHERE and trumps and trumps.lengths[following]:
            to_beat = _LOW
        elif turn == 1 and led.best[seat ^ 2] < min(threat, to_beat):
            to_beat = _LOW  # partner plays last, and can win
        elif threat < to_beat and led.best[seat] < threat:
            to_beat = threat
        elif is_ours or (turn == 1 and threat < to_beat):
            to_beat = _LOW
    elif is_ours:
        to_beat = _LOW
    key = to_beat << 2 | seat
    moves = led.replies.get(key)
    if moves is None:
        cheapest = [move for move in led.moves[seat] if move[1] < to_beat][:1]
        moves = led.replies[key] = cheapest + [m for m in led.moves[seat] if m not in cheapest]
    return moves


def ruffs_and_discards(
    suits: Sequence[Suit],
    led: Suit,
    trumps: Suit | None,
    seat: int,
    turn: int,
    winner: int,
    best: Move,
) -> list[Move]:
    """A cheap ruff if it is needed; then the lowest card of each suit, the most idle first."""
    spare = [
        (_idleness(suit, seat), suit.moves[seat])
        for suit in suits
        if suit.lengths[seat] and suit is not trumps
    ]
    spare.sort(reverse=True)
    moves = [cards[0] for _, cards in spare] + [move for _, cards in spare for move in cards[1:]]
    if not trumps or not trumps.lengths[seat]:
        return moves
    is_ruffed = best[0] == trumps.index
    to_beat = best[1] if is_ruffed else NOWHERE
    following = (seat + 1) % 4
    threat = NOWHERE if turn == 3 else led.best[following]
    if turn < 3 and threat == NOWHERE and trumps.best[seat] < trumps.best[following] < to_beat:
        to_beat = trumps.best[following]
    if winner == seat ^ 2:
        is_needed = not is_ruffed and threat < best[1]
    else:
        is_needed = turn != 1 or led.best[seat ^ 2] > min(threat, best[1])
    ruff = [move for move in trumps.moves[seat] if move[1] < to_beat][:1] if is_needed else []
    return ruff + moves + [move for move in trumps.moves[seat] if move not in ruff]


def _idleness(suit: Suit, seat: int) -> int:
    """How little the lowest card of a suit is likely to be missed."""
    length, lengths = suit.lengths[seat], suit.lengths
    longest_rival = max(lengths[(seat + 1) % 4], lengths[(seat + 3) % 4])
    lowest = suit.moves[seat][0][1]
    if lowest == 0:
        return length - 8  # they are all winners
    is_guard = length <= suit.best[seat] + 1 <= 3 or length == longest_rival >= 3
    return 2 * length + lowest - 6 * is_guard
