"""Bridge scores, auctions and deals as text."""

from cardrules import Hand, Suit
from cardrules.bridge import Auction, ContractScore, Deal, ScoreItem, Seat
from cardrules.render._text._columns import columns
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words

AUCTION_SEATS = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)  # the order of printed auctions


def item_name(item: ScoreItem, words: Words) -> str:
    each = abs(item.points) // item.tricks if item.tricks else 0
    return words(f"bridge.item.{item.kind}", tricks=item.tricks, each=each)


def score_heading(score: ContractScore, words: Words) -> str:
    margin = score.tricks - score.contract.tricks_needed
    kind = "down" if margin < 0 else "over" if margin else "made"
    return words(
        "bridge.score_heading",
        contract=score.contract,
        vulnerable=words("bridge.vulnerable" if score.vulnerable else "bridge.not_vulnerable"),
        tricks=score.tricks,
        outcome=words(f"bridge.outcome.{kind}", tricks=abs(margin)),
        total=score.total,
    )


def auction_summary(auction: Auction, words: Words) -> str:
    if auction.contract is None:
        return (
            words("bridge.auction.open", seat=auction.to_act)
            if auction.to_act
            else words("bridge.auction.passed_out")
        )
    return words(
        "bridge.auction.contract",
        contract=auction.contract,
        declarer=auction.declarer,
        strain=auction.contract.strain,
        leader=auction.declarer and auction.declarer.left,
    )


def holding_lines(hand: Hand, words: Words) -> list[str]:
    """A hand as four lines, a suit on each."""
    return [
        words("bridge.holding", suit=suit, ranks=[card.rank for card in hand.of_suit(suit)] or "-")
        for suit in Suit
    ]


@describe.register
def _item(item: ScoreItem, words: Words) -> str:
    return words("bridge.brief", name=item_name(item, words), points=item.points)


@describe.register
def _score(score: ContractScore, words: Words) -> str:
    rows = [(item_name(item, words), item.points) for item in score.items]
    return "\n".join([score_heading(score, words), *columns(rows, "<>", indent=2)])


@describe.register
def _auction(auction: Auction, words: Words) -> str:
    cells = [words.name(seat) for seat in AUCTION_SEATS]
    cells += [""] * AUCTION_SEATS.index(auction.dealer) + list(map(words.name, auction.calls))
    rows = [cells[start : start + 4] for start in range(0, len(cells), 4)]
    return "\n".join([*filter(None, columns(rows, "<<<<")), auction_summary(auction, words)])


@describe.register
def _deal(deal: Deal, words: Words) -> str:
    north, east, south, west = (
        [words.name(seat), *holding_lines(deal[seat], words)] for seat in Seat
    )
    rows = [("", line, "") for line in north]
    rows += [(left, "", right) for left, right in zip(west, east, strict=True)]
    rows += [("", line, "") for line in south]
    return "\n".join(columns(rows, "<<<"))
