"""Reading a typed number, and naming what is wrong with a seat or a call."""

import re
from typing import Literal, TypeAlias

from cardrules import Hand, ParseError, bridge
from cardrules._core.checks import whole_number, wrong_type
from cardrules._core.spelling import fold

Mistake: TypeAlias = Literal[
    "named_last_bidder",
    "named_dummy",
    "named_defender",
    "outside_system",
    "too_weak",
    "too_strong",
    "suit_too_short",
    "not_balanced",
    "better_opening",
]


def as_points(answer: object) -> int:
    if (number := whole_number(answer)) is not None:
        return number
    if not isinstance(answer, str):
        raise wrong_type("answer", "int or str", answer)
    typed = re.sub("^(?:minus|マイナス|ー)", "-", fold(answer))
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,9}) ?(?:points?|pts?|点)?", typed)
    if not found:
        raise ParseError("not_a_number_of_points", word=answer)
    return int(found[1] + found[2])


def declarer_mistake(auction: bridge.Auction, named: bridge.Seat) -> Mistake | None:
    if named is auction.declarer:
        return None
    if named.partner is not auction.declarer:
        return "named_defender"
    return "named_last_bidder" if (named, auction.last_bid) in auction.turns else "named_dummy"


def opening_mistake(hand: Hand, call: bridge.Call) -> Mistake | None:
    (meaning,) = bridge.explain_calls(bridge.Auction().apply(call))
    advice, promise = bridge.suggest_call(hand), meaning.promise
    if call is advice.call:
        return None
    strengths = (
        (advice.points, promise.min_points, promise.max_points),
        (advice.hcp, promise.min_hcp, promise.max_hcp),
    )
    lengths = zip(bridge.shape(hand), promise.min_lengths, strict=True)
    faults: dict[Mistake, bool] = {
        "outside_system": not meaning.reasons,
        "too_weak": any(held < least for held, least, _ in strengths),
        "too_strong": any(most is not None and held > most for held, _, most in strengths),
        "suit_too_short": any(held < least for held, least in lengths),
        "not_balanced": promise.balanced and not bridge.is_balanced(hand),
        "better_opening": True,
    }
    return next(mistake for mistake, is_so in faults.items() if is_so)
