"""The standard system: the beginner's, with conventions, more doubles, and an eye on the score."""

from collections.abc import Iterator
from itertools import chain

from cardrules._core.cards import Rank, Suit
from cardrules.bridge._bidding._blackwood import asking_first, blackwood
from cardrules.bridge._bidding._holding import (
    MAJORS,
    NO_TRUMP,
    SUITS,
    Holding,
    all_of,
    is_longest,
    is_short,
)
from cardrules.bridge._bidding._no_trump_conventions import no_trump_conventions
from cardrules.bridge._bidding._preempts import preempts
from cardrules.bridge._bidding._promise import Promise, both, can_both_hold, least_points
from cardrules.bridge._bidding._rule import FIT, GAME, SMALL_SLAM, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._call_text import BOOK, MAX_LEVEL
from cardrules.bridge._calls import DOUBLE, PASS, Bid, Call, Strain
from cardrules.bridge._contract import Contract
from cardrules.bridge._scoring import GAME_POINTS, game_in, score_contract

_POINTS_A_TRICK = 6  # of partner's, in defense


def standard_lines(now: Situation, natural: Iterator[Rule]) -> Iterator[Rule]:
    """The conventions come before the ``natural`` rules, and competing before any pass."""
    resorts = [*_more_trumps(now), *_penalty_doubles(now), *_balancing(now), *_too_strong(now)]
    conventions = blackwood(now), no_trump_conventions(now), preempts(now)
    for line in chain(*conventions, _contested_games(now), natural):
        if line.call is not PASS:
            yield asking_first(now, line)
        elif not now.is_forced:
            yield from _instead_of(line, resorts)
            yield line
    if now.is_forced:
        suits = now.partner_suits or now.my_suits or now.unbid_suits or SUITS
        for suit in suits:
            yield rule("forced", now.cheapest(suit), when=is_longest(suit, suits))
        yield rule("forced", now.cheapest(NO_TRUMP))


def _instead_of(passing: Rule, resorts: list[Rule]) -> Iterator[Rule]:
    """The same rules, for only the hands that would otherwise pass."""
    for each in resorts:
        if can_both_hold(each.promise, passing.promise):
            when = all_of(*filter(None, (each.when, passing.when)))
            yield each._replace(promise=both(each.promise, passing.promise), when=when)


def strange_bid(now: Situation, call: Call) -> list[Rule]:
    """A person's bid below game that we would never make is safest taken as a force."""
    if not isinstance(call, Bid) or not now.partners or call >= game_in(call.strain):
        return []
    if call.strain in now.their_suits:
        return [rule("cue_bid", call, (10, None), intent="forcing")]
    is_new = call.strain in now.unbid_suits and call.level > 2
    return [rule("natural_force", call, (10, None), length=5, intent="forcing")] if is_new else []


def _too_strong(now: Situation) -> Iterator[Rule]:
    """A very strong hand does not sell out because partner has been silent."""
    last = now.auction.last_bid
    if last and now.mine and not now.partners and last.level < 4 and last.strain in now.their_suits:
        short = is_short([last.strain], 2)
        yield rule("takeout_double", DOUBLE, hcp=(19, None), when=short, intent="forcing")
        if last.level == 3:
            yield rule("no_trump_game", game_in(NO_TRUMP), hcp=(20, None), when=now.has_stoppers)


def _contested_games(now: Situation) -> Iterator[Rule]:
    """The opponents have left no room to invite, so stretch by a point."""
    for suit in now.fit_suits(MAJORS) if now.partners and not now.our_bid else ():
        span = now.points_for(GAME - 1), now.points_for(SMALL_SLAM - 2)
        yield rule("major_game", game_in(suit), span, length=now.cards_for_fit(suit))


def _more_trumps(now: Situation) -> Iterator[Rule]:
    """Long trumps are worth a bid that the points alone are not."""
    for suit in now.fit_suits(SUITS):
        bid, shown = now.cheapest(suit, up_to=4), now.partner_length(suit)
        if now.our_bid is game_in(NO_TRUMP) and suit in MAJORS and not now.partner.balanced:
            yield rule("major_game", bid, length=FIT + 1 - shown)
        elif bid and not now.our_bid:
            yield rule("compete", bid, length=bid.level + BOOK - shown)
            enough = now.points_for(14 + 2 * bid.level), None
            yield rule("compete", bid, enough, length=max(FIT, bid.level + BOOK - 1) - shown)


def _penalty_doubles(now: Situation) -> Iterator[Rule]:
    """Of a game or more, with tricks enough to beat it and one to spare."""
    last = now.auction.last_bid
    if last and last >= game_in(last.strain) and last.strain is not NO_TRUMP:
        wanted = MAX_LEVEL + 2 - last.level - least_points(now.partner) // _POINTS_A_TRICK
        yield rule(
            "penalty_double",
            DOUBLE,
            when=lambda hand: _defense(hand, last.strain) >= max(2, wanted),
        )


def _balancing(now: Situation) -> Iterator[Rule]:
    """A pass would leave the opponents in a low contract."""
    last, unbid = now.auction.last_bid, now.unbid_suits
    if not last or now.our_bid or last.level > 2 or not now.auction.apply(PASS).is_over:
        return
    if now.their_suits == [last.strain]:
        promise = Promise(min_points=10, min_lengths=[3 * (s is not last.strain) for s in SUITS])
        yield Rule("takeout_double", DOUBLE, promise, is_short(now.their_suits, 2), "forcing")
    for suit in unbid:
        if bid := now.cheapest(suit, up_to=3):
            points, length = (8, 5) if bid.level < 3 else (10, 6)
            yield rule("balance", bid, (points, None), length=length, when=is_longest(suit, unbid))


def _defense(hand: Holding, trumps: Strain) -> float:
    """The tricks that a hand should take against a suit contract."""
    tricks = 0.0
    for suit in Suit:
        ranks = [card.rank for card in hand.hand.of_suit(suit)]
        if suit is trumps.suit:
            honors = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK)
            guarded = sum(rank in ranks and len(ranks) > above for above, rank in enumerate(honors))
            tricks += guarded + max(0, len(ranks) - 4)
        else:
            has_ace, has_king = Rank.ACE in ranks, Rank.KING in ranks and 1 < len(ranks) < 6
            tricks += has_ace + has_king * (1 if has_ace or Rank.QUEEN in ranks else 0.5)
    return tricks


def to_the_score(now: Situation, lines: list[tuple[Call, Rule]]) -> list[tuple[Call, Rule]]:
    """With a part-score, a bid for game goes only as high as game now needs."""
    asking = {call for call, line in lines if line.intent == "forcing"}

    def lowered(call: Call, line: Rule) -> tuple[Call, Rule]:
        if not isinstance(call, Bid) or call in asking or not _seeks_game(now, call, line):
            return call, line
        enough, ours = _game_level(now, call.strain), now.our_bid
        if ours and ours.strain is call.strain and ours.level >= enough and not now.is_forced:
            return PASS, line._replace(reason="score_is_enough", call=PASS, intent=None)
        bids = (Bid(level, call.strain) for level in range(enough, call.level + 1))
        last = now.auction.last_bid
        bid = next((b for b in bids if last and b > last and b not in asking), None)
        if bid is None or (bid is call and line.intent is None):
            return call, line
        return bid, line._replace(reason="to_the_score", call=bid, intent=None)

    return [lowered(*each) for each in lines]


def _seeks_game(now: Situation, bid: Bid, line: Rule) -> bool:
    if line.reason in ("preempt", "weak_jump_overcall", "raise_preempt") or bid > game_in(
        bid.strain
    ):
        return False
    is_invitation = line.intent == "inviting" or line.reason == "raise_to_three"
    return bid is game_in(bid.strain) or is_invitation


def _game_level(now: Situation, strain: Strain) -> int:
    def below_the_line(level: int) -> int:
        return (
            score_contract(Contract(level, strain), tricks=BOOK + level, vulnerable=False)
            .items[0]
            .points
        )

    return next(n for n in range(1, MAX_LEVEL) if now.part_score + below_the_line(n) >= GAME_POINTS)
