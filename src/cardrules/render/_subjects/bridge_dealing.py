"""The conditions of a deal, in words that can be typed back."""

from cardrules.bridge._internal import TRICKS
from cardrules.bridge.dealing import Constraints, Limits
from cardrules.bridge.dealing._internal import MOST, SPANS
from cardrules.render._dispatch import describe
from cardrules.render._words import Words


def _span(name: str, least: int, most: int, words: Words) -> str:
    form = (
        "exactly" if least == most else "at_least" if most == MOST.get(name, TRICKS) else "between"
    )
    unit = "points" if name in MOST else "cards"
    return words(f"dealing.{name}", span=words(f"dealing.{unit}.{form}", least=least, most=most))


def _shape(name: str, words: Words) -> str:
    if name.startswith("any "):
        return words("dealing.any", lengths=name.removeprefix("any "))
    lengths, _, suits = name.partition(" ")
    return words(f"dealing.{suits}", lengths=lengths) if suits else name


@describe.register
def _limits_text(limits: Limits, words: Words) -> str:
    parts = [
        _span(name, span[0], span[1], words) for name in SPANS if (span := getattr(limits, name))
    ]
    if limits.balanced is not None:
        parts.append(words("dealing.balanced" if limits.balanced else "dealing.unbalanced"))
    parts += [words("dealing.or").join(_shape(each, words) for each in limits.shapes)]
    parts += [words("dealing.has", cards=limits.cards)] if limits.cards else []
    return words("style.comma").join(filter(None, parts))


@describe.register
def _constraints_text(wanted: Constraints, words: Words) -> str:
    return words.format_field(wanted.items(), "conditions")
