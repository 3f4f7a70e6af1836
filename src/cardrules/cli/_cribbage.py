"""``cardrules cribbage hand`` and ``play``."""

import argparse

from cardrules import cribbage
from cardrules.cli._claims import add_claim, answer_verdict
from cardrules.cli._command import OK, Commands, add_command, answer
from cardrules.cli._variants import add_rules_options, chosen_rules


def register(commands: Commands) -> None:
    examples = [
        'cribbage hand "5H 5D 5S JC" --starter 5C',
        "cribbage hand 3345 --starter 6 --crib --claim 12",
    ]
    hand = add_command(commands, "hand", _hand, "score a hand or crib", examples)
    hand.add_argument("cards", nargs="+", help="the cards, or their ranks alone")
    hand.add_argument("--starter", required=True, help="the card that was cut")
    hand.add_argument("--crib", action="store_true", help="score the cards as a crib")
    add_claim(hand, "a count to check")
    add_rules_options(hand)

    examples = ['cribbage play "7 6 5 6 7"', 'cribbage play "K Q 9 go 5 T" --lang ja']
    play = add_command(commands, "play", _play, "score the play, card by card", examples)
    play.add_argument("cards", nargs="+", help="the cards or ranks in the order laid, and any go")
    add_claim(play, "the points to check for the last card laid")
    add_rules_options(play)


def _hand(options: argparse.Namespace) -> int:
    cards, rules = " ".join(options.cards), chosen_rules(options)
    if options.claim is not None:
        verdict = cribbage.check_hand(
            cards, options.starter, crib=options.crib, rules=rules, claimed=options.claim
        )
        return answer_verdict(options, verdict)
    answer(options, cribbage.score_hand(cards, options.starter, crib=options.crib, rules=rules))
    return OK


def _play(options: argparse.Namespace) -> int:
    rules = chosen_rules(options)
    pegging = cribbage.Pegging.parse(" ".join(options.cards), rules=rules)
    if options.claim is not None:
        return answer_verdict(options, cribbage.check_play(pegging, claimed=options.claim))
    names = ("turns", "totals", "count", "to_act")
    answer(options, pegging, {name: getattr(pegging, name) for name in names})
    return OK
