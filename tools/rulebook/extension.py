"""The Sphinx extension: translated pages, generated blocks, citations, anchors and search.

In a page, a line such as ``{{ players.rules rank }}`` stands for what that function of that module
of this package yields. A function named alone is in ``developers``.
"""

import re
from html import escape
from importlib import import_module
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.roles import XRefRole
from sphinx.util.docutils import SphinxRole
from sphinx.util.typing import ExtensionMetadata

from tools.rulebook import anchors, api, assets, scripts, search
from tools.rulebook.citations import anchor, originals
from tools.rulebook.language import DOCS, Language, player_pages

_index: list[search.Place] = []


class Citation(SphinxRole):
    """``rule`` and ``source``: a link that breaks the build if its target does not exist."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        role = XRefRole(innernodeclass=nodes.inline, warn_dangling=True)
        text = f"{self.text} <{anchor(self.name, self.text)}>"
        (link,), _ = role("std:ref", self.rawtext, text, self.lineno, self.inliner)
        if sentence := originals().get(self.text):
            return [nodes.abbreviation("", "", link, explanation=sentence)], []
        return [link], []


def _language(app: Sphinx, page: str) -> Language:
    return Language(app.config.language if page in player_pages() else "en")


def expand(say: Language, page: str, english: str) -> str:
    """A page's source in a language, with its generated blocks."""

    def block(match: re.Match[str]) -> str:
        name, *arguments = match[1].split()
        module, _, function = name.rpartition(".")
        home = import_module(f"{__package__}.{module or 'developers'}")
        return "\n\n".join(getattr(home, function)(say, *arguments))

    text = english if say.code == "en" else (DOCS / say.code / f"{page}.md").read_text("utf-8")
    return re.sub(r"(?m)^{{ (.+) }}$", block, re.sub(r"<!-- english: .*\n", "", text))


def _expand(app: Sphinx, page: str, source: list[str]) -> None:
    source[0] = expand(_language(app, page), page, source[0])


def _name_columns(table: nodes.table) -> None:
    """Let a phone show each row of a wide table as a block, its cells named by their columns."""
    head, *rows = table.findall(nodes.row)
    if len(head) > 3 or any(len(row.astext()) > 60 for row in rows):
        table["classes"].append("wide")
        for row in rows if len(head) > 2 else ():
            for name, cell in zip(head.children[1:], row.children[1:], strict=True):
                if isinstance(cell, nodes.entry) and cell.astext() and name.astext():
                    label = f'<span class="column" data-name="{escape(name.astext())}"></span>'
                    cell.insert(0, nodes.raw("", label, format="html"))


def _drop_markup(listing: nodes.literal_block) -> None:
    """Show what a docstring's roles and literals hold, without their markup."""
    text = re.sub(
        r":(?:rule|source|class|func|meth|attr|exc|data|mod):`~?([^`]+)`", r"\1", listing.astext()
    )
    listing.rawsource = text.replace("``", "`")  # Sphinx colours a listing only if the two agree.
    listing[:] = [nodes.Text(listing.rawsource)]


def _read(app: Sphinx, tree: nodes.document) -> None:
    say = _language(app, app.env.docname)
    for text in list(tree.findall(nodes.Text)):
        if not isinstance(text.parent, nodes.FixedTextElement | nodes.literal):
            text.parent.replace(text, nodes.Text(say.typeset(text).replace(" -- ", " – ")))
    if app.env.docname in ("code", "evidence", "proofs"):
        for listing in tree.findall(nodes.literal_block):
            _drop_markup(listing)
    anchors.put_labels_first(tree)
    if app.env.docname == "formats":
        anchors.name_refusals(tree)
    if app.env.docname in ("formats", "protocol"):
        anchors.link_rules(tree)


def _resolved(app: Sphinx, tree: nodes.document, page: str) -> None:
    _index.extend(search.places(Language(app.config.language), page, tree))
    for table in tree.findall(nodes.table):
        _name_columns(table)


def _page_context(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    """Furo has its own words in English only, and some of them outside ``gettext``."""
    say = Language(app.config.language)
    ours = say.phrases("site.theme")
    words = {text: ours[key] for key, text in Language("en").phrases("site.theme").items()}
    for key in ("_", "gettext"):
        context[key] = lambda text: words.get(text) or app.translator.gettext(text)
    context["translate_labels"] = lambda html: re.sub(
        r'(?:(?<=aria-label=")|(?<=<title>))[^"<]+', lambda m: words.get(m[0], m[0]), html
    )
    context["say"] = say
    context["untranslated"] = bool(tree) and _language(app, page) != say
    following = context.get("next") and context["next"]["link"].removesuffix(".html")
    if page in player_pages() and following not in player_pages():
        context["next"] = None


def _write_index(app: Sphinx, failure: Exception | None) -> None:
    if not failure:
        for name, script in search.scripts(app.config.language, _index).items():
            assets.publish(name, script)


def setup(app: Sphinx) -> ExtensionMetadata:
    """Sphinx calls this."""
    assets.site = app.outdir
    assets.publish("site.js", scripts.bundle('import "./web/site.mjs";'))  # Every page loads it.
    app.add_role("rule", Citation())
    app.add_role("source", Citation())
    app.connect("source-read", _expand)
    app.connect("doctree-read", _read, priority=100)
    app.connect("doctree-resolved", _resolved)
    app.connect("html-page-context", _page_context)
    app.connect("build-finished", _write_index)
    app.connect("missing-reference", api.find_anywhere)
    return {"parallel_read_safe": True}
