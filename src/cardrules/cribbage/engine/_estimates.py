"""The chance to win, and the points, after each discard or card: beliefs, search and value meet."""

from typing import NamedTuple

from cardrules import DECK, Card, InvalidValueError, Rank, cribbage
from cardrules.cribbage._internal import (
    HEELS_POINTS,
    Face,
    first_order,
    heels_points,
    height_of,
    rank_points,
    sensible_crib_chances,
)
from cardrules.cribbage.engine import _value as value
from cardrules.cribbage.engine._beliefs import (
    Guess,
    Sighting,
    crib_chances,
    guess_hands,
    unseen_besides,
)
from cardrules.cribbage.engine._piles import EMPTY, FAR, GO, NON_DEALER, Spot, holding, step
from cardrules.cribbage.engine._search import Search
from cardrules.cribbage.engine._situation import Situation
from cardrules.cribbage.engine._tables import PeggingOdds, pegging_odds, show_odds

MOST_GUESSES = 400
_CRIBS_NOBS = 0.2  # the average that suits add to a crib


class Estimate(NamedTuple):
    """For the player who chooses."""

    win_chance: float
    points: float


class Keep(NamedTuple):
    option: cribbage.DiscardOption
    pegging: PeggingOdds
    estimate: Estimate


class Lays(NamedTuple):
    spot: Spot
    guesses: list[Guess]
    estimates: dict[int, Estimate]  # by height, or GO


def estimate_discards(now: Situation) -> list[Keep]:
    options = cribbage.analyze_discards(
        now.hand, own_crib=now.own_crib, rules=now.rules, opponent="sensible"
    )
    heights = list(map(height_of, now.hand))
    unseen = unseen_besides(heights)
    heels = unseen[height_of(Rank.JACK)] / (len(DECK) - len(heights))
    crib_chances_with = sensible_crib_chances(now.hand, own_crib=now.own_crib)
    opponents = show_odds().non_dealers_hand if now.own_crib else show_odds().dealers_hand
    opponents_mean = value.mean(opponents)
    keeps = []
    for option in options:
        pegging = pegging_odds(tuple(sorted(map(height_of, option.keep_ranks))), now._player)
        crib = value.tilted(crib_chances_with(option.discard_ranks), option.expected_crib)
        hand = [0.0] * (option.most + 1)
        for points, starters in option.distribution:
            hand[points] = starters / (len(DECK) - len(heights))
        if now.own_crib:
            plays, shows = (pegging.opponents, pegging.own), (opponents, value.added(hand, crib))
        else:
            plays, shows = (pegging.own, pegging.opponents), (hand, value.added(opponents, crib))
        first = 1 - pegging.scores_first if now.own_crib else pegging.scores_first
        chance = value.before_the_cut(now._needs, plays, shows, scores_first=first, heels=heels)
        net = option.expected_net - opponents_mean
        net += value.mean(pegging.own) - value.mean(pegging.opponents)
        net += heels * (HEELS_POINTS if now.own_crib else -HEELS_POINTS)
        keeps.append(Keep(option, pegging, Estimate(1 - chance if now.own_crib else chance, net)))
    return keeps


def estimate_cards(now: Situation, most_guesses: int = MOST_GUESSES) -> Lays:
    assert now.starter is not None
    player, starter = now._player, height_of(now.starter)
    spot, sightings = _followed(now)
    unseen = unseen_besides(map(height_of, now._seen))
    guesses = guess_hands(unseen, sightings, starter, deals=not now.own_crib, most=most_guesses)
    if not guesses:
        raise InvalidValueError("impossible_play")
    crib = show_odds().crib
    if now.discard:
        known = [starter, *map(height_of, now.discard)]
        crib = crib_chances(known, unseen, deals=not now.own_crib)
        crib = value.added(crib, [1 - _CRIBS_NOBS, _CRIBS_NOBS])
    show = _show_points(now._kept, now.starter)
    search = Search(player, value.judge_of(player, show, crib))
    held = holding(tuple(sorted(map(height_of, now._held))))
    worths = search.cards(spot, held, guesses)

    # All the rest of the deal's points, for the non-dealer.
    sign = 1 if player == NON_DEALER else -1
    theirs = sum([each.chance * each.show for each in guesses]) + value.mean(
        show_odds().hands_suits
    )
    rest = sign * (show - theirs) - value.mean(crib) - heels_points(now.starter)
    rest += now.play.totals[0] - now.play.totals[1] - (spot[3] - spot[2])
    estimates = {
        height: Estimate(chance if sign > 0 else 1 - chance, sign * (rest + lead))
        for height, (chance, lead) in worths.items()
    }
    return Lays(spot, guesses, estimates)


def _followed(now: Situation) -> tuple[Spot, list[Sighting]]:
    """Where the play stands, and what the opponent has done in it."""
    spot: Spot = EMPTY, first_order(NON_DEALER, now.rules), FAR, FAR
    sightings = []
    for turn in now.play.turns:
        pile, order, _, _ = spot
        assert order is not None
        height = GO if isinstance(turn.action, cribbage.Go) else height_of(turn.action)
        if turn.player != now._player:
            sightings.append(Sighting(height, pile, order))
        spot = step(spot, height)
    return (spot[0], spot[1], *now._needs), sightings


def _show_points(kept: list[Face], starter: Face) -> int:
    cards = [face for face in kept if isinstance(face, Card)]
    if len(cards) == len(kept) and isinstance(starter, Card):
        return cribbage.hand_points(cards, starter)
    return rank_points(tuple(sorted(map(height_of, (*kept, starter)))))
