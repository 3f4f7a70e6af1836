"""``cardrules bridge pad``."""

from __future__ import annotations

import argparse
import re
import unicodedata

from cardrules import CardRulesError, ParseError, bridge
from cardrules.cli._command import OK, answer, text_in
from cardrules.cli._console import Phrases
from cardrules.cli._parser import Parser

PADS = ("rubber", "chicago", "classic-chicago", "minibridge")
_HONORS = r"(?i)(.*?)[,、 ]*(?:honou?rs|オナー):? *(\D+?) *(1[05]0)点?"


def register(group: Parser) -> None:
    examples = [
        'bridge pad rubber "2H by N +1" "4S by E = honors E 100"',
        "bridge pad chicago --file tonight.txt",
    ]
    pad = group.command("pad", examples, _pad)
    pad.option("form", choices=PADS)
    pad.option("results", nargs="*", metavar="RESULT")
    pad.option("--file")
    pad.option("--dealer", default="N")
    pad.option("--names", nargs=4, default=(), metavar=("N", "E", "S", "W"))
    pad.option("--stop", action="store_true")
    pad.option("--encoding")


def new_pad(form: str, dealer: str = "N", names: tuple[str, ...] = ()) -> bridge.ScorePad:
    if form == "rubber":
        return bridge.Rubber(dealer=dealer, names=names)
    if form == "minibridge":
        return bridge.Minibridge(dealer=dealer, names=names)
    return bridge.Chicago(dealer=dealer, names=names, classic=form != "chicago")


def _pad(options: argparse.Namespace, phrases: Phrases) -> int:
    pad = new_pad(options.form, options.dealer, tuple(options.names))
    lines = text_in(options.file, options.encoding, phrases).splitlines() if options.file else []
    written: list[tuple[str, dict[str, object]]] = [
        (text, {"file": options.file, "line": number})
        for number, line in enumerate(lines, start=1)
        if (text := line.partition("#")[0].strip())
    ]
    for text, place in [*written, *((each, {}) for each in options.results)]:
        try:
            honors = re.fullmatch(_HONORS, unicodedata.normalize("NFKC", text)[:200])
            if not honors and re.search("(?i)honou?r|オナー", text):
                raise ParseError("honors_need_holder")
            pad = (
                pad.add(honors[1], honors=(honors[2], int(honors[3]))) if honors else pad.add(text)
            )
        except CardRulesError as error:
            raise ParseError(error.code, **{"text": text, **error.details, **place}) from None
    answer(options, bridge.Game(pad).stop().pad if options.stop else pad)
    return OK
