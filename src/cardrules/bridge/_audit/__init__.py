"""The checks of records. They see plain values, and know no format's tags or keys."""

from cardrules.bridge._audit._audit import Audit, audit
from cardrules.bridge._audit._auditor import Auditor, AuditSummary, AuditTally

__all__ = ["Audit", "AuditSummary", "AuditTally", "Auditor", "audit"]
