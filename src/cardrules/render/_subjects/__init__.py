"""A module for each subject, which registers its words, its picture and its JSON.

A module is loaded when a value first needs it, and is found by its name: a class defined in
``bridge._pads._rubber`` belongs to ``bridge_pads`` here or, if there is no such module, to
``bridge``.
"""
