"""``cardrules cribbage discard --score``, ``peg`` and ``review``."""

import argparse
import re
import unicodedata

from cardrules import cribbage
from cardrules.cli._command import OK, answer, saved_game
from cardrules.cli._console import Phrases, Progress
from cardrules.cli._parser import Parser


def register(group: Parser, presets: dict[str, cribbage.Rules]) -> None:
    examples = [
        "cribbage peg 4 5 5 J --starter 9",
        "cribbage peg 2 7 8 K --starter 3 --play 4 --my-crib --score 110-115 --discard 5 5",
    ]
    peg = group.command("peg", examples, lambda o, p: _peg(o, presets[o.rules]))
    peg.option("cards", nargs="+")
    peg.option("--starter", "--cut", required=True)
    peg.option("--play", nargs="+", default=[], metavar="CARD")
    peg.option("--own-crib", "--my-crib", "--dealer", "--box", action="store_true")
    peg.option("--discard", nargs="+", default=[], metavar="CARD")
    add_score_option(peg)
    peg.option("--rules", choices=presets, default="standard")

    review = group.command("review", ["cribbage review game.json"], _review)
    review.option("save")


def add_score_option(command: Parser) -> None:
    def pair(text: str) -> tuple[int, int]:
        typed = unicodedata.normalize("NFKC", text).strip()
        match = re.fullmatch(r"([0-9]{1,9}) ?(?:[-:,/ー−–対]|to| ) ?([0-9]{1,9})", typed)
        if not match:
            raise argparse.ArgumentTypeError(command.phrases("option.not_two_scores"))
        return int(match[1]), int(match[2])

    command.option("--score", type=pair, metavar="YOURS-THEIRS")


def advise(options: argparse.Namespace, rules: cribbage.Rules, **play: str) -> int:
    from cardrules.cribbage import engine  # the other commands do not wait for it

    now = engine.Situation(
        " ".join(options.cards),
        own_crib=options.own_crib,
        scores=options.score or (0, 0),
        rules=rules,
        **play,
    )
    ranking = engine.rank_actions(now)
    answer(options, [now, ranking], {"options": ranking})
    return OK


def _peg(options: argparse.Namespace, rules: cribbage.Rules) -> int:
    play, discard = " ".join(options.play), " ".join(options.discard)
    return advise(options, rules, starter=options.starter, play=play, discard=discard)


def _review(options: argparse.Namespace, phrases: Phrases) -> int:
    from cardrules.cribbage import engine

    game = saved_game(options.save, cribbage.Game, phrases)
    with Progress() as progress:
        review = engine.review(game, progress=progress.counter(phrases))
    answer(options, review)
    return OK
