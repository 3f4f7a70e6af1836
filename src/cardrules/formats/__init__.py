"""Files: bridge records in PBN and LIN, and saved games."""

import typing as _typing

from cardrules._core.lazy import lazy_names as _lazy_names

if _typing.TYPE_CHECKING:
    from cardrules.formats._load import load, loads
else:
    __getattr__, __dir__ = _lazy_names(__name__, {"_load": "load loads"})

__all__ = ["load", "loads"]
