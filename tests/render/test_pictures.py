"""What holds for every picture."""

import contextlib
import importlib
import inspect
import os
import pickle
import pkgutil
import re
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import Card, bridge, cribbage, render
from cardrules._core.display import Drawn
from cardrules.render._layout import _parts as colors

from support import ROOT, refused, strategies
from support.gallery import MARKUP, error_about, gallery, parsed, played, words_in

TAGS = {"div", "span", "table", "tr", "th", "td"}
TAGS |= {"svg", "title", "g", "rect", "circle", "path", "text", "tspan"}


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def test_the_gallery_has_every_class_that_draws_itself():
    for module in pkgutil.walk_packages(cardrules.__path__, "cardrules."):
        if not module.name.endswith("__main__"):
            with contextlib.suppress(ImportError):  # of an extra, in which nothing is drawn
                importlib.import_module(module.name)
    # By name, since attrs leaves behind a twin of each class that it gives slots.
    drawn = {
        (kind.__module__, kind.__name__)
        for kind in descendants(Drawn)
        if kind.__module__ != Drawn.__module__ and not inspect.isabstract(kind)
    }
    shown = {(k.__module__, k.__name__) for each in gallery().values() for k in type(each).__mro__}
    assert drawn - shown == set()


@pytest.mark.parametrize("name", gallery())
def test_a_picture_is_self_contained_and_described(name):
    thing = gallery()[name]
    if isinstance(thing, Drawn):
        assert thing._repr_html_() == render.html(thing)
    for lang in render.LANGUAGES:
        page, image = (parsed(draw(thing, lang=lang)) for draw in (render.html, render.svg))
        assert page.get("aria-label") == image[0].text != ""
        assert page.get("lang") == image.get("lang") == lang
        for element in [*page.iter(), *image.iter()]:
            assert element.tag.rpartition("}")[2] in TAGS
            assert not {"id", "href", "src"} & set(element.attrib)
            assert "url(" not in element.get("style", "")
        # Both formats say the same, whatever their line breaks.
        assert "".join("".join(page.itertext()).split()) == "".join(
            "".join(text for each in image[1:] for text in each.itertext()).split()
        )


@settings(max_examples=25)
@given(st.text("<>&\"'\\\0\n\ud800\uffff♥あ]-!", max_size=30))
def test_users_text_stays_text(text):
    error = error_about(MARKUP + text)
    for draw in (render.html, render.svg):
        root = parsed(draw(error))
        assert {each.tag.rpartition("}")[2] for each in root.iter()} <= TAGS
    assert "<script>alert('$x$')</script>&" in " ".join(words_in(error))


@settings(max_examples=40)
@given(
    strategies.auctions()
    | strategies.deals
    | strategies.cards(5).map(lambda cards: cribbage.score_hand(cards[:4], cards[4]))
    | strategies.cards(5).map(
        lambda cards: cribbage.score_hand([card.rank for card in cards[:4]], cards[4].rank)
    )
)
def test_any_value_can_be_drawn(value):
    assert float(ElementTree.fromstring(render.svg(value, lang="ja")).get("height")) > 50


@pytest.mark.parametrize(
    "game",
    [
        cribbage.Game(cribbage.FIVE_CARD),
        cribbage.Game(cribbage.SEVEN_CARD),
        cribbage.Game(cribbage.Rules(players=3, target=31)),
        cribbage.Game(cribbage.Rules(players=4, lowball=True, target=1)),
        bridge.Game(bridge.Duplicate(boards=1)),
        bridge.Game(bridge.Minibridge(deals=1)),
    ],
    ids=repr,
)
def test_a_view_draws_no_card_that_its_player_cannot_know(game):
    for step in range(24):
        game = played(game, 1 if isinstance(game, cribbage.Game) else 3, seed=step)
        view = game.view(game.players[step % len(game.players)])
        twin = view.sample(Random(step))
        assert render.html(twin.view(view.player)) == render.html(view)
        if game.to_act is not None and (hidden := _hidden(game, view)):
            assert not hidden & set(re.findall(r"(?:10|\w)[♠♥♦♣]", render.html(view))) - _bids(view)


def _hidden(game, view):
    held = {card for player in game.players for card in game.view(player).hand}
    known = {*view.hand, *(getattr(view, "dummy", None) or ())}
    return {ElementTree.fromstring(render.html(card)).get("aria-label") for card in held - known}


def _bids(view):
    """A bid such as 4♠ is written like a card."""
    if isinstance(view, cribbage.View):
        return set()
    return {f"{level}{suit}" for level in range(1, 8) for suit in "♠♥♦♣"}


def luminance(color):
    parts = [int(color[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("dark", ["INK", "MUTED", "RED", "BLUE", "GREEN"])
def test_the_colors_have_the_contrast_that_wcag_asks_of_text(dark):
    for light in (colors.WHITE, colors.PAPER, colors.SHADE, colors.GLOW):
        assert (luminance(light) + 0.05) / (luminance(getattr(colors, dark)) + 0.05) >= 4.5


def test_a_picture_in_japanese():
    score = cribbage.score_play("7 8")
    picture = render.Picture(score, lang="ja")
    assert picture._repr_html_() == render.html(score, lang="ja") != render.html(score)
    assert str(picture) == render.text(score, lang="ja")
    assert pickle.loads(pickle.dumps(picture)) == picture


@pytest.mark.parametrize("draw", [render.html, render.svg, render.Picture])
def test_refusals(draw):
    with refused("unknown_language"):
        draw(Card.parse("AS"), lang="fr")
    for foreign in (29, "AS", [Card.parse("AS"), None]):
        with pytest.raises(TypeError):
            draw(foreign)


def test_the_readmes_picture_is_current():
    drawn = render.svg(cribbage.score_hand("3S 3H 4D 5C", "6S"))
    path = ROOT / "docs" / "hand.svg"
    if os.environ.get("UPDATE_PICTURE"):
        path.write_bytes(drawn.encode())
    assert path.read_text(encoding="utf-8") == drawn, "set UPDATE_PICTURE=1 to draw it again"
