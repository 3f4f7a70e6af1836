"""A picture is written once, as a tree of parts, and laid out either as HTML or as SVG.

Everything is styled inline and has no id, so that two pictures share nothing. A picture brings its
own paper, because a notebook's theme cannot be known from inside it.
"""
