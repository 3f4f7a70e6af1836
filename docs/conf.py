import cardrules

project = "cardrules"
author = "The cardrules developers"
copyright = f"2026, {author}"
release = cardrules.__version__

extensions = ["myst_nb", "sphinx.ext.autodoc"]
html_theme = "furo"
myst_heading_anchors = 3
autodoc_preserve_defaults = True
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}
# What the games inherit from a private base is documented; what comes from Python's types is not.
autodoc_default_options["inherited-members"] = (
    "object,tuple,BaseException,Enum,Mapping,Sequence,ScorePad,Question,CardRulesError"
)
nb_execution_raise_on_error = True
nb_execution_mode = "force"
nb_execution_timeout = 120
html_sourcelink_suffix = ""  # so that a lesson's source link gives a notebook, not a .txt


def set_page_language(_app, page, _template, context, _doctree):
    """Browsers choose Japanese fonts and line breaks by the language of the page."""
    if page.endswith("-ja"):
        context["language"] = "ja"


def setup(app):
    app.connect("html-page-context", set_page_language)
