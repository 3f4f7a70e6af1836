"""Bidding advice, promises and aims."""

from cardrules import Suit, bridge
from cardrules.bridge import Advice, Aim, Meaning, Promise, is_balanced, shape
from cardrules.render._dispatch import describe
from cardrules.render._json import export_with
from cardrules.render._layout._cards import cards
from cardrules.render._layout._parts import Part, Stack, Text
from cardrules.render._layout._style import felt, notes, title
from cardrules.render._pictures import draw, drawing_many
from cardrules.render._subjects.bridge import auction_table, call_card
from cardrules.render._subjects.bridge_auction import meaning_summary, promise_table
from cardrules.render._words import Words


def advice_reason(advice: Advice, words: Words) -> str:
    return words(f"bidding.reason.{advice.reason}")


def advice_heading(advice: Advice, words: Words) -> str:
    return words("bidding.heading", call=advice.call, reason=advice_reason(advice, words))


def advice_notes(advice: Advice, words: Words) -> list[str]:
    """The count of the hand, what the rule asks, what partner has shown, and any extension."""
    notes = [
        words(
            "bidding.balanced_hand" if is_balanced(advice.hand) else "bidding.hand",
            hcp=advice.hcp,
            length=advice.points - advice.hcp,
            points=advice.points,
            shape="-".join(map(str, shape(advice.hand))),
        )
    ]
    notes += [words("bidding.shortness", points=advice.shortness)] if advice.shortness else []
    for key, promise in (("partner", advice.partner), ("requires", advice.requires)):
        if promise != Promise():
            notes.append(words(f"bidding.{key}", promise=describe(promise, words)))
    return [*notes, words("bidding.extension")] if advice.is_extension else notes


def _span(unit: str, least: int, most: int | None, words: Words) -> list[str]:
    form = "at_least" if most is None else "exactly" if least == most else "between"
    is_stated = least or most is not None
    return [words(f"bidding.promise.{unit}.{form}", least=least, most=most)] if is_stated else []


@describe.register
def _promise_text(promise: Promise, words: Words) -> str:
    parts = _span("points", promise.min_points, promise.max_points, words)
    parts += _span("hcp", promise.min_hcp, promise.max_hcp, words)
    parts += [
        words("bidding.promise.length", length=length, suit=suit)
        for suit, length in zip(Suit, promise.min_lengths, strict=True)
        if length
    ]
    if promise.balanced:
        parts.append(words("bidding.promise.balanced"))
    return words("style.comma").join(parts) or words("bidding.promise.nothing")


@describe.register
def _meaning_text(meaning: Meaning, words: Words) -> str:
    summary = meaning_summary(meaning, words)
    return words("bidding.meaning", call=meaning.call, seat=meaning.seat, meaning=summary)


@describe.register
def _advice_text(advice: Advice, words: Words) -> str:
    return "\n".join([advice_heading(advice, words), *advice_notes(advice, words)])


@describe.register
def _aim_text(aim: Aim, words: Words) -> str:
    level = words(f"bidding.aim.{aim.kind}", points=aim.points, contract=aim.contract)
    key = "bidding.aim.fit" if aim.trumps else "bidding.aim.no_fit"
    return "\n".join([level, words(key, trumps=aim.trumps, strain=aim.contract.strain)])


@draw.register
def _advice_picture(advice: bridge.Advice, words: Words) -> Part:
    return Stack(
        [
            title(words("picture.advice"), call_card(advice.call, words, 18)),
            felt(cards(advice.hand, words)),
            *([auction_table(advice.auction, words)] if advice.auction.calls else []),
            Text(advice_reason(advice, words), bold=True),
            *notes(advice_notes(advice, words)),
        ]
    )


@draw.register
def _aim_picture(aim: bridge.Aim, words: Words) -> Part:
    heading = title(words("picture.aim"), call_card(aim.contract, words, 18))
    return Stack([heading, *notes(describe(aim, words).splitlines())])


drawing_many(bridge.Meaning)(promise_table)


export_with(bridge.Advice, "is_extension", "hcp", "points")
export_with(bridge.Meaning, "is_extension")
