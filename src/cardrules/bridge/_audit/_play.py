"""Checks the hands, the cards played, and the tricks against them."""

from collections import Counter
from itertools import chain

from cardrules._core.cards import Card
from cardrules.bridge._audit._auction import Readings
from cardrules.bridge._audit._report import Report
from cardrules.bridge._contract import TRICKS, Contract
from cardrules.bridge._records._parts import OUT_OF_TURN, REVOKE
from cardrules.bridge._records._record import Record, states_result
from cardrules.bridge._records._replay import in_tricks, winner, winning_sides
from cardrules.bridge._seats import CLOCKWISE
from cardrules.bridge._tricks import TRICK_SIZE, playable


def check_deal(report: Report) -> bool:
    """Whether the hands that are known can be relied on."""
    record = report.record
    line = record._line_of("hands")
    sizes = {seat: len(hand) for seat, hand in zip(CLOCKWISE, record.hands, strict=True) if hand}
    if not sizes:
        is_reported = "unreadable_hands" in record._lines
        if not is_reported and (record.play or "hands" in record._lines):
            report.note("deal_unknown", line)
        report.count("deal", checked=False)
        return True
    cards = Counter(chain.from_iterable(filter(None, record.hands)))
    is_whole = len(sizes) == len(CLOCKWISE) and max(sizes.values()) >= TRICKS
    odd = [seat for seat, size in sizes.items() if size > TRICKS or (is_whole and size < TRICKS)]
    if twice := [card for card, count in cards.items() if count > 1]:
        report.error("card_dealt_twice", line, twice[0])
    elif odd:
        report.error("wrong_hand_size", line, sizes[odd[0]], TRICKS, seat=odd[0])
    elif not is_whole:
        report.note("deal_partial", line, len(cards))
    report.count("deal", checked=bool(is_whole or twice or odd))
    return not (twice or odd)


def check_play(report: Report, readings: Readings, *, is_deal_sound: bool) -> tuple[int, ...]:
    """The numbers of tricks that declarer may have taken: the record's own first."""
    record = report.record
    strains = {each.strain if isinstance(each, Contract) else None for each in readings.contracts}
    # The order of the cards rests on the contract, so a doubt about that is not blamed on them.
    is_ordered = len(strains) < 2 and record.strain is not None
    is_sound = False
    if record.play:
        before = len(report.findings)
        if is_deal_sound and _check_cards(report, readings) and is_ordered:
            is_sound = _check_following(report)
        is_faulty = any(finding.is_error for finding in report.findings[before:])
        needed = record.play[:-TRICK_SIZE] or record.play[:1]  # a claim may cut a trick short
        has_seats = all(turn.seat and turn.card for turn in needed)
        is_legible = not any(turn.unreadable for turn in record.play)
        is_replayed = (
            is_legible and is_deal_sound and is_ordered and has_seats and all(record.hands)
        )
        report.count("play", checked=is_faulty or is_replayed)
    sides = {declarer.side for declarer in readings.declarers}
    possible = None
    if is_sound and len(sides) == 1 and not _is_ending(record):
        won = winning_sides(record.play, record.strain)
        least = won.count(*sides)
        possible = range(least, least + TRICKS - len(won) + 1) if won else None
    # An entry such as 4HS+1 counts the tricks from its contract, and is wrong along with it.
    is_entry_wrong = states_result(record) and (len(readings.contracts) > 1 or len(sides) > 1)
    return _check_tricks(
        report, possible, is_stated=record._states("tricks") and not is_entry_wrong
    )


def _is_ending(record: Record) -> bool:
    return all(record.hands) and all(len(hand or ()) < TRICKS for hand in record.hands)


def _check_cards(report: Report, readings: Readings) -> bool:
    """Whether the right player led, and each card came once, from the hand that held it."""
    record = report.record
    lead = record.play[0]
    leaders = [declarer.left for declarer in readings.declarers]
    if leaders and lead.seat and lead.seat not in leaders and OUT_OF_TURN not in lead.marks:
        if not (_is_ending(record) or any(f.is_error for f in report.findings)):
            report.error("wrong_leader", record._line_of("play"), lead.seat, leaders[0])
        if not _is_ending(record):
            return False
    holders = {
        card: seat
        for seat, hand in zip(CLOCKWISE, record.hands, strict=True)
        for card in hand or ()
    }
    # An unreadable word may stand for any number of cards, and so shift the rest of the play.
    places = (place for place, turn in enumerate(record.play) if turn.unreadable)
    spoiled = next((place // TRICK_SIZE + 1 for place in places), None)
    played: set[Card] = set()
    for place, turn in enumerate(record.play):
        card, seat = turn.card, turn.seat
        trick, line = place // TRICK_SIZE + 1, record._line_of_card(place)
        if trick == spoiled:
            return False
        if card is None:
            continue
        if seat and holders.get(card) is not seat:
            is_hand_known = len(record.hands[CLOCKWISE.index(seat)] or ()) == TRICKS
            if is_hand_known or card in holders:
                holder = holders.get(card)
                report.error("card_not_held", line, card, holder, seat=seat, trick=trick)
                return False
        if card in played:
            report.error("card_played_twice", line, card, seat=seat, trick=trick)
            return False
        played.add(card)
    return True


def _check_following(report: Report) -> bool:
    """Whether everybody followed suit, as far as the order of the cards is known."""
    record = report.record
    hands = {seat: list(hand or ()) for seat, hand in zip(CLOCKWISE, record.hands, strict=True)}
    is_clean = True
    for number, trick in enumerate(in_tricks(record.play), 1):
        led = trick[0].card
        for place, turn in enumerate(trick, (number - 1) * TRICK_SIZE):
            card, seat, line = turn.card, turn.seat, record._line_of_card(place)
            if card is None or seat is None:
                continue
            hand = hands[seat]
            if OUT_OF_TURN in turn.marks:
                report.note("marked_lead", line, card, seat=seat, trick=number)
            if REVOKE in turn.marks:
                report.note("marked_revoke", line, card, seat=seat, trick=number)
                is_clean = False  # tricks may have been transferred
            elif led and card in hand and card not in (legal := playable(tuple(hand), [led])):
                report.error("revoke", line, card, legal[-1], seat=seat, trick=number)
                return False
            if card in hand:
                hand.remove(card)
        if winner(trick, record.strain) is None:
            break
    return is_clean


def _check_tricks(report: Report, possible: range | None, *, is_stated: bool) -> tuple[int, ...]:
    record = report.record
    tricks, claim, line = record.tricks, record.claim, record._line_of("tricks")
    if tricks is None or not isinstance(record.contract, Contract):
        return () if tricks is None else (tricks,)
    readings = [tricks] if claim is None else [tricks, claim]
    exact = possible[0] if possible and len(possible) == 1 else None
    readings += [] if exact is None else [exact]
    bounds = (possible[0], possible[-1]) if possible else None
    if "tricks_agreed" in record.marks:
        report.note("agreed_tricks", line, tricks, exact)
        report.count("tricks", checked=False)
        return (tricks,)
    if is_stated and possible and tricks not in possible:
        if exact is None:
            report.error("impossible_tricks", line, tricks, bounds)
            readings += possible
        else:
            report.error("wrong_tricks", line, tricks, exact)
    elif claim is not None and possible and claim not in possible:
        if exact is None:
            report.error("impossible_claim", record._line_of("claim"), claim, bounds)
        else:
            report.error("wrong_claim", record._line_of("claim"), claim, exact)
    elif is_stated and claim not in (None, tricks):
        report.error("claim_differs", line, tricks, claim)
    if is_stated or claim is not None:
        report.count("tricks", checked=bool(possible) or (is_stated and claim is not None))
    return tuple(dict.fromkeys(readings))
