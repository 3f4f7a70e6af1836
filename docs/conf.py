import cardrules

project = "cardrules"
author = "The cardrules developers"
copyright = f"2026, {author}"
release = cardrules.__version__

extensions = ["myst_nb", "sphinx.ext.autodoc"]
html_theme = "furo"
myst_heading_anchors = 3
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}
nb_execution_raise_on_error = True
