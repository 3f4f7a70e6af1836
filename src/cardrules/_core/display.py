"""The hooks behind ``str()``, notebook display and a view's export: the one upward import.

The imports are lazy, so a program that only plays or scores never loads a renderer.
"""


def json_of(value: object) -> str:
    from cardrules import render

    return render.json(value)


class Drawn:
    """A value that draws itself at the end of a notebook cell."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from cardrules import render

        return render.html(self)


class Worded:
    """A value whose ``str`` is its explanation in English."""

    __slots__ = ()

    def __str__(self) -> str:
        from cardrules import render

        return render.text(self)


class Explained(Worded, Drawn):
    """A value that both explains and draws itself."""

    __slots__ = ()
