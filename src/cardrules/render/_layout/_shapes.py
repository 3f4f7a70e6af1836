"""SVG elements, and figures put together from other figures."""

from collections.abc import Iterable

from cardrules.render._layout._lettering import colored
from cardrules.render._layout._parts import Figure, Text

_ANCHORS = {"<": "start", "^": "middle", ">": "end"}


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def element(tag: str, content: str = "", /, **attributes: str | float) -> str:
    """An element whose content and attributes are already safe. ``_`` in a name means ``-``."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def rectangle(x: float, y: float, width: float, height: float, **style: str | float) -> str:
    return element("rect", x=x, y=y, width=width, height=height, **style)


def path(*steps: str | float, **style: str | float) -> str:
    outline = " ".join(step if isinstance(step, str) else number(step) for step in steps)
    return element("path", d=outline, **style)


def lettering(text: Text, x: float, middle: float, align: str = "^") -> str:
    """One line of text, centered on the height ``middle``."""
    return element(
        "text",
        colored(text.text.rstrip(), text.color, '<tspan fill="{}">{}</tspan>'),
        x=x,
        y=middle + 0.35 * text.size,
        fill=text.color,
        font_size=text.size,
        text_anchor=_ANCHORS[align],
        **({"font_weight": "bold"} if text.bold else {}),
    )


def moved(markup: str, x: float, y: float, *, scale: float = 1, turn: int = 0) -> str:
    steps = [f"translate({number(x)} {number(y)})"] if x or y else []
    steps += [f"rotate({turn})"] if turn else []
    steps += [f"scale({scale:.3g})"] if scale != 1 else []
    return element("g", markup, transform=" ".join(steps)) if steps and markup else markup


def collage(placed: Iterable[tuple[Figure, float, float]], label: str = "") -> Figure:
    """Figures with their top left corners at the given places, the later ones on top."""
    figures = list(placed)
    return Figure(
        max((x + figure.width for figure, x, _ in figures), default=0),
        max((y + figure.height for figure, _, y in figures), default=0),
        "".join(moved(figure.markup, x, y) for figure, x, y in figures),
        label,
    )
