"""What a file says of each table, as plain values. ``_audit`` checks them."""

from cardrules.bridge._records._analyses import stated_par, stated_tricks, trick_table_tags
from cardrules.bridge._records._artificial import artificial_percents, is_not_played
from cardrules.bridge._records._cells import (
    NUMBER,
    UNKNOWN,
    bare_strain,
    read_contract,
    read_tricks,
    whole_number,
)
from cardrules.bridge._records._finding import Finding, unreadable
from cardrules.bridge._records._parts import (
    LONGEST_TAG_NAME,
    OUT_OF_TURN,
    SKIPPED,
    RecordedCall,
    RecordedCard,
    Tag,
)
from cardrules.bridge._records._record import NO_HANDS, Hands, Mark, Record, states_result
from cardrules.bridge._records._replay import (
    contract_and_declarer,
    finished_auction,
    in_tricks,
    seats_in_turn,
    tricks_taken,
)
from cardrules.bridge._records._traveller import TravellerRow

__all__ = [
    "LONGEST_TAG_NAME",
    "NO_HANDS",
    "NUMBER",
    "OUT_OF_TURN",
    "SKIPPED",
    "UNKNOWN",
    "Finding",
    "Hands",
    "Mark",
    "Record",
    "RecordedCall",
    "RecordedCard",
    "Tag",
    "TravellerRow",
    "artificial_percents",
    "bare_strain",
    "contract_and_declarer",
    "finished_auction",
    "in_tricks",
    "is_not_played",
    "read_contract",
    "read_tricks",
    "seats_in_turn",
    "stated_par",
    "stated_tricks",
    "states_result",
    "trick_table_tags",
    "tricks_taken",
    "unreadable",
    "whole_number",
]
