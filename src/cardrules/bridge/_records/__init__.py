"""What a PBN or LIN file says of each table, and the audit that replays it."""

from cardrules.bridge._records._audit import Audit, AuditSummary, AuditTally, audit
from cardrules.bridge._records._auditor import Auditor
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._records._parts import RecordedCall, RecordedCard, Tag
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._traveller import TravellerRow

__all__ = [
    "Audit",
    "AuditSummary",
    "AuditTally",
    "Auditor",
    "Finding",
    "Record",
    "RecordedCall",
    "RecordedCard",
    "Tag",
    "TravellerRow",
    "audit",
]
