"""Any value as JSON."""

import json as standard_json

from cardrules import CardRulesError
from cardrules._core.plain import Plain, plain
from cardrules.render._text import text


def json(thing: object, *, lang: str = "en") -> str:
    """A score, event, error or other value as JSON, as the command line's ``--json`` gives it.

    ``lang`` is for an error's message; all else is data.

    >>> from cardrules import Card, cribbage
    >>> json([cribbage.Played(0, Card.parse("5H"), 5)])
    '[{"kind": "played", "player": 0, "card": "5H", "count": 5}]'
    """
    return standard_json.dumps(
        {"error": error_data(thing, lang)} if isinstance(thing, CardRulesError) else plain(thing)
    )


def error_data(error: CardRulesError, lang: str) -> Plain:
    return plain({"code": error.code, "message": text(error, lang=lang), "details": error.details})
