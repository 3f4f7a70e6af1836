"""Both games as PettingZoo environments, to train agents in.

.. versionadded:: 1.1
"""

from cardrules.envs._actions import action_number
from cardrules.envs._aec import as_bot, make, observe
from cardrules.envs._encoding import ENCODING_VERSION, fields

__all__ = ["ENCODING_VERSION", "action_number", "as_bot", "fields", "make", "observe"]
