"""Sphinx settings. ``tools/rulebook`` makes the generated parts."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from poker10_ref import __version__

project = html_title = "Poker10"
release = __version__
extensions = ["myst_parser", "tools.rulebook.extension"]
exclude_patterns = ["fr", "_build", "node_modules", "rulebook"]
myst_enable_extensions = ["attrs_block", "attrs_inline", "deflist"]
smartquotes_action = "qe"  # Two hyphens begin a flag.
smartquotes_excludes = {"languages": ["fr"]}  # It would make a plural possessive a closing quote.

maximum_signature_line_length = 80
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"
add_module_names = False
# Linking to other projects' manuals would need the network.
nitpick_ignore_regex = [
    ("py:.*", r"(collections|hypothesis|os|pathlib|random|typing)\..*"),
]

html_theme = "furo"
html_static_path = ["_static"]
html_css_files = ["rulebook.css"]
html_js_files = ["language.js", "site.js"]
html_favicon = "_static/icon.svg"
templates_path = ["_templates"]
html_copy_source = html_show_copyright = html_show_sphinx = False
html_theme_options = {
    "top_of_page_buttons": [],
    **{
        f"{scheme}_css_variables": {
            "color-brand-primary": brand,
            "color-brand-content": brand,
            "color-brand-visited": brand,
            "felt": felt,
            "refused": refused,
        }
        for scheme, brand, felt, refused in (
            ("light", "#0b6b43", "#e9f3ec", "#b3261e"),
            ("dark", "#6fd6a4", "#17291f", "#ff9d94"),
        )
    },
}
