"""The table of rules for each point of an auction, read both ways."""

from __future__ import annotations

import functools
from collections.abc import Iterator

from cardrules.bridge._auction import Auction
from cardrules.bridge._bidding._holding import Holding
from cardrules.bridge._bidding._openings import openings, rebids, replies
from cardrules.bridge._bidding._overcalls import answers_to_double, overcalls
from cardrules.bridge._bidding._placing import placing
from cardrules.bridge._bidding._promise import NOTHING, both, can_both_hold, either, keeps
from cardrules.bridge._bidding._rule import BORROWED, Reason, Rule, rule
from cardrules.bridge._bidding._situation import Situation, Terms, Understood
from cardrules.bridge._bidding._standard import standard_lines, strange_bid, to_the_score
from cardrules.bridge._calls import PASS, Bid, Call
from cardrules.bridge._scoring import game_in


def _lines(now: Situation) -> Iterator[Rule]:
    return (
        standard_lines(now, _natural_lines(now)) if now.terms.is_standard else _natural_lines(now)
    )


def _natural_lines(now: Situation) -> Iterator[Rule]:
    last = now.auction.last_bid
    if last is None:
        return openings()
    if not now.mine and not now.partners:
        return overcalls(now, last)
    if not now.mine and now.partner_just("takeout_double", "strong_double"):
        return answers_to_double(now)
    if not now.mine and now.partner_opened and len(now.partners) == 1 and _partner_just_bid(now):
        return replies(now)
    if now.i_opened and len(now.mine) == len(now.partners) == 1 and _partner_just_bid(now):
        return rebids(now)
    return placing(now)


def _partner_just_bid(now: Situation) -> bool:
    return now.said[-2].call is not PASS


def _needs_one_meaning(call: Call, now: Situation) -> bool:
    """True of a bid below game, other than the opening."""
    return (
        isinstance(call, Bid) and call < game_in(call.strain) and now.auction.last_bid is not None
    )


class Position:
    """A point in an auction, with the rules that apply there in the order they are tried."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.rules: list[tuple[Call, Rule]] = []
        legal = set(situation.auction.legal_calls())
        taken: dict[Call, Reason] = {}
        for each in _lines(situation) if legal else ():
            if each.call is None or each.call not in legal:
                continue
            # Partner must be able to read a bid, so the first rule to use it keeps it.
            meaning = "overcall" if each.reason == "balance" else each.reason  # only lighter
            if can_both_hold(each.promise, situation.me):
                taken.setdefault(each.call, meaning)
            is_taken = taken.get(each.call, meaning) != meaning
            if (
                is_taken
                and _needs_one_meaning(each.call, situation)
                and each.reason not in BORROWED
            ):
                continue
            self.rules.append((each.call, each))
            if each.when is None and each.promise == NOTHING:
                break  # every hand fits it, so no later rule is ever reached
        if situation.part_score:
            self.rules = to_the_score(situation, self.rules)

    def choose(self, hand: Holding) -> tuple[Call, Rule]:
        if extra := self.situation.shortness(hand):
            hand = hand._replace(points=hand.points + extra)
        for call, each in self.rules:
            if keeps(hand, each.promise) and (each.when is None or each.when(hand)):
                return call, each
        # Only a hand that is not what its earlier calls said can get here.
        return PASS, rule("nothing_to_add", PASS)

    def understand(self, call: Call) -> Understood:
        earlier = self.situation.me
        rules = [r for made, r in self.rules if made is call and can_both_hold(r.promise, earlier)]
        rules = [each for each in rules if each.reason not in BORROWED] or rules
        if not rules and self.situation.terms.is_standard:
            rules = [
                r for r in strange_bid(self.situation, call) if can_both_hold(r.promise, earlier)
            ]
        if not rules:
            return Understood(call, (), NOTHING, None, earlier)
        promise = either([each.promise for each in rules])
        intents = {each.intent for each in rules}
        intent = intents.pop() if len(intents) == 1 else None
        reasons = tuple(dict.fromkeys(each.reason for each in rules))
        return Understood(call, reasons, promise, intent, both(earlier, promise))


def position_of(auction: Auction, terms: Terms) -> Position:
    position = _start(terms)
    for call in auction.calls:
        position = _after(position, call)
    return position


@functools.lru_cache(maxsize=64)
def _start(terms: Terms) -> Position:
    # The system takes no account of seats, so auctions with any dealer share their positions.
    return Position(Situation(Auction(), (), terms))


@functools.lru_cache(maxsize=4096)
def _after(position: Position, call: Call) -> Position:
    before = position.situation
    said = (*before.said, position.understand(call))
    return Position(Situation(before.auction.apply(call), said, before.terms))
