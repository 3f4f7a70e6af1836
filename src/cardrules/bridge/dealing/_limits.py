"""What is asked of one hand, or of a side's two hands together."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterable
from typing import Any, TypeAlias

import attrs

from cardrules import Card, Hand, InvalidValueError
from cardrules._core.checks import is_a, require, require_between, wrong_type
from cardrules._core.display import Worded
from cardrules._core.hand import as_hand
from cardrules.bridge._internal import BALANCED, TRICKS, points_for_length

Span: TypeAlias = tuple[int, int]
Shape: TypeAlias = tuple[int, ...]
Given: TypeAlias = int | tuple[int, int | None] | None

ALL_HCP = 40
MOST = {"hcp": ALL_HCP, "total_points": 50}
"""The rest are lengths."""
GROUPS: dict[str, tuple[int, ...]] = {
    "spades": (0,),
    "hearts": (1,),
    "diamonds": (2,),
    "clubs": (3,),
}
GROUPS |= {"major": (0, 1), "minor": (2, 3), "longest": (0, 1, 2, 3)}
"""A limit on one of these is on the longest of its suits."""
SPANS = (*MOST, *GROUPS)


def _as_span(name: str, given: Given) -> Span | None:
    if given is None:
        return None
    most = MOST.get(name, TRICKS)
    pair = given if isinstance(given, tuple | list) else (given, given)
    if len(pair) != 2:
        raise wrong_type(name, "a number, or a pair such as (15, 17) or (10, None)", given)
    low = require_between(name, pair[0], 0, most)
    return low, most if pair[1] is None else require_between(name, pair[1], low, most)


def _as_shapes(shapes: Iterable[str] | str) -> tuple[str, ...]:
    listed = (shapes,) if isinstance(shapes, str) else tuple(shapes)
    for each in listed:
        if not shapes_named(require("each shape", each, str)):
            raise InvalidValueError("not_a_shape", word=each)
    return listed


def _as_cards(cards: Iterable[Card | str] | str) -> Hand:
    hand = as_hand(cards)
    require_between("given_cards", len(hand), 0, TRICKS)
    return hand


@attrs.frozen(kw_only=True, repr=False)
class Limits(Worded):
    """Conditions that must all hold. A limit is a number, or a pair with ``None`` for no most.

    It is kept as a pair of numbers. A side can have limits on its high-card points and its lengths.

    >>> print(Limits(hcp=(10, None), spades=4, shapes="any 4432"))
    10+ HCP, 4 spades, any 4432
    """

    hcp: Given = None
    total_points: Given = None
    """High-card and length points together."""
    spades: Given = None
    hearts: Given = None
    diamonds: Given = None
    clubs: Given = None
    major: Given = None
    """The length of the longer major."""
    minor: Given = None
    longest: Given = None
    """The length of the longest suit, which for a side is its best fit."""
    balanced: bool | None = attrs.field(
        default=None, validator=attrs.validators.optional(is_a(bool))
    )
    shapes: tuple[str, ...] = attrs.field(default=(), converter=_as_shapes)
    """Any one of such as ``any 4333``, ``any 7-5``, ``5-4 majors`` and ``4=4=3=2``."""
    cards: Hand = attrs.field(default=Hand(), converter=_as_cards)
    """Cards that the hand must hold."""

    def __attrs_post_init__(self) -> None:
        for name in SPANS:
            object.__setattr__(self, name, _as_span(name, getattr(self, name)))

    def __repr__(self) -> str:
        return f"Limits({', '.join(f'{name}={value!r}' for name, value in stated(self).items())})"


def span_of(limits: Limits, name: str) -> Span:
    """As wide as can be, if there is no limit."""
    span: Span = getattr(limits, name) or (0, MOST.get(name, TRICKS))
    return span


def stated(limits: Limits) -> dict[str, Any]:
    fields = attrs.fields(Limits)
    return {f.name: value for f in fields if (value := getattr(limits, f.name)) != f.default}


def joined(first: Limits, second: Limits) -> Limits:
    """Both at once."""
    ours, theirs = stated(first), stated(second)
    both = ours | theirs
    for name in ours.keys() & theirs.keys():
        both[name] = _in_common(name, ours[name], theirs[name])
        if both[name] is None:
            clash = Limits(**{name: ours[name]}), Limits(**{name: theirs[name]})
            raise InvalidValueError("limits_clash", clash=clash)
    return Limits(**both)


def _in_common(name: str, one: Any, other: Any) -> object:
    if name == "cards":
        return one | other
    if name in SPANS:
        least, most = max(one[0], other[0]), min(one[1], other[1])
        return (least, most) if least <= most else None
    if name == "shapes" and one != other:
        shapes = set(_any_of(one)).intersection(_any_of(other))
        return ["=".join(map(str, shape)) for shape in sorted(shapes)] or None
    return one if one == other else None


def _any_of(names: Iterable[str]) -> list[Shape]:
    return sorted(frozenset().union(*map(shapes_named, names)))


@functools.cache
def every_shape() -> tuple[Shape, ...]:
    starts = itertools.product(range(TRICKS + 1), repeat=3)
    return tuple((*start, TRICKS - sum(start)) for start in starts if sum(start) <= TRICKS)


@functools.lru_cache(maxsize=256)
def shapes_named(name: str) -> frozenset[Shape]:
    """Empty if the name is of no shape."""
    number = "[0-9]{1,2}"
    form = f"any [0-9]{{4}}|any {number}(-{number}){{1,3}}|{number}(={number}){{3}}"
    if not re.fullmatch(f"{form}|{number}-{number} (majors|minors)", name):
        return frozenset()
    lengths = [int(n) for n in re.findall(number if "-" in name or "=" in name else "[0-9]", name)]
    if "=" in name:
        return frozenset(every_shape()) & {tuple(lengths)}
    suits = GROUPS["longest" if name.startswith("any") else name[-6:-1]]
    wanted = sorted(lengths, reverse=True)
    return frozenset(
        shape
        for shape in every_shape()
        if sorted([shape[suit] for suit in suits], reverse=True)[: len(wanted)] == wanted
    )


@functools.lru_cache(maxsize=64)
def length_limits(limits: Limits) -> list[tuple[tuple[int, ...], Span]]:
    return [(suits, span) for name, suits in GROUPS.items() if (span := getattr(limits, name))]


def hcp_by_shape(limits: Limits) -> dict[Shape, range]:
    """Each shape that a hand may have, with the high-card points that it may then have."""
    shapes: Iterable[Shape] = every_shape()
    if limits.shapes:
        shapes = _any_of(limits.shapes)
    for suits, (fewest, most) in length_limits(limits):
        shapes = [each for each in shapes if fewest <= max([each[s] for s in suits]) <= most]
    if limits.balanced is not None:
        shapes = [each for each in shapes if (sorted(each) in BALANCED) == limits.balanced]
    low, high = span_of(limits, "hcp")
    if limits.total_points is None:
        return dict.fromkeys(shapes, range(low, high + 1))
    least, top = span_of(limits, "total_points")
    extras = {shape: points_for_length(shape) for shape in shapes}
    spans = {
        s: range(max(low, least - extra), min(high, top - extra) + 1) for s, extra in extras.items()
    }
    return {shape: span for shape, span in spans.items() if span}
