import subprocess
import sys
from pathlib import Path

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


def build_page(app, failure):
    """The page that runs the library. If Pyodide cannot be fetched, the rest of the docs stand."""
    if failure is None and app.builder.format == "html":
        tool, folder = (
            Path(app.srcdir).parent / "tools" / "build_page.py",
            Path(app.outdir) / "page",
        )
        if subprocess.run([sys.executable, tool, folder], check=False).returncode:
            folder.mkdir(exist_ok=True)
            (folder / "index.html").write_text("<p>These docs were built without Pyodide.</p>")


def setup(app):
    app.connect("build-finished", build_page)
    app.connect("html-page-context", set_page_language)
