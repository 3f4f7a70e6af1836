"""The hooks behind ``str()`` and notebook display: the one place that imports upward.

The imports are lazy, so a program that only plays or scores never loads a renderer.
"""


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
