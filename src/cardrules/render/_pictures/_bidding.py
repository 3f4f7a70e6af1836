"""Auctions with what each bid promises, and bidding advice."""

from collections.abc import Sequence

from cardrules import bridge
from cardrules.render._layout._parts import Line, Part, Stack, Table, Text
from cardrules.render._pictures._bridge import auction_table, call_card
from cardrules.render._pictures._cards import cards
from cardrules.render._pictures._dispatch import draw, drawing_many
from cardrules.render._pictures._style import felt, head, notes, numeral, title
from cardrules.render._text._bidding import advice_notes, advice_reason, meaning_summary
from cardrules.render._text._bridge import auction_summary
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


@drawing_many(bridge.Meaning)
def _promises(meanings: Sequence[bridge.Meaning], words: Words) -> Part:
    lines = [
        Line(
            [
                numeral(words.name(meaning.seat), size=13),
                call_card(meaning.call, words),
                Text(meaning_summary(meaning, words), 13),
            ]
        )
        for meaning in meanings
    ]
    return Table([head(words("picture.promises")), *lines], "<^<", padding=(3, 5), grows=2)


@draw.register
def _auction(auction: bridge.Auction, words: Words) -> Part:
    bids = [each for each in bridge.explain_calls(auction) if each.call is not bridge.PASS]
    return Stack(
        [
            title(words("picture.auction")),
            auction_table(auction, words),
            *notes([auction_summary(auction, words)]),
            *([_promises(bids, words)] if bids else []),
        ]
    )


@draw.register
def _advice(advice: bridge.Advice, words: Words) -> Part:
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
def _aim(aim: bridge.Aim, words: Words) -> Part:
    heading = title(words("picture.aim"), call_card(aim.contract, words, 18))
    return Stack([heading, *notes(describe(aim, words).splitlines())])
