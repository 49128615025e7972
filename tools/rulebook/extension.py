"""The Sphinx extension: translated pages, generated parts, citation roles and permanent anchors.

In a page, a line such as ``{{ table 4 0 }}`` stands for what the function of that name yields.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, Final

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole
from sphinx.util.typing import ExtensionMetadata

from tools.rulebook import developers, diagram, language, players
from tools.rulebook.citations import anchor, originals
from tools.rulebook.language import PLAYER_PAGES, Language

_PARTS: Final[dict[str, Callable[..., Iterator[str]]]] = {
    **vars(diagram),
    **vars(developers),
    **vars(players),
}


class Citation(SphinxRole):
    """``rule`` and ``source``: a link that breaks the build if its target does not exist."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        link = addnodes.pending_xref(
            "",
            nodes.inline("", self.text),
            refdomain="std",
            reftype="ref",
            reftarget=anchor(self.name, self.text),
            refdoc=self.env.docname,
            refexplicit=True,
            refwarn=True,
        )
        self.set_source_info(link)
        if sentence := originals().get(self.text):
            return [nodes.abbreviation("", "", link, explanation=sentence)], []
        return [link], []


def _check_inputs(app: Sphinx) -> None:
    try:
        originals()
    except ValueError as error:
        raise ConfigError(str(error)) from None
    if app.config.language == "fr":
        for problem in language.stale():
            logging.getLogger(__name__).warning(problem)


def _everything(app: Sphinx, env: BuildEnvironment, *changes: set[str]) -> set[str]:
    """Pages depend on the spec, the engine and the tests, so each build reads them all again."""
    return env.found_docs


def _expand(app: Sphinx, name: str, source: list[str]) -> None:
    say = Language(app.config.language if name in PLAYER_PAGES else "en")

    def part(match: re.Match[str]) -> str:
        function, *arguments = match[1].split()
        return "\n\n".join(_PARTS[function](say, *arguments))

    source[0] = say.typeset(re.sub(r"(?m)^{{ (.+) }}$", part, say.page(name, source[0])))


def _keep_permanent_anchors(app: Sphinx, tree: nodes.document) -> None:
    """A heading's own link is its first id: make that the one that no translation changes."""
    for section in tree.findall(nodes.section):
        labels = [name for name in section["names"] if tree.nametypes.get(name)]
        section["ids"].sort(key=lambda id: id not in map(tree.nameids.get, labels))


def _page_context(
    app: Sphinx, name: str, template: str, context: dict[str, Any], tree: object
) -> None:
    words = Language(app.config.language).theme()
    for key in ("_", "gettext") if words else ():
        context[key] = lambda text: words.get(text.strip()) or app.translator.gettext(text)
    context["untranslated"] = bool(words and tree) and name not in PLAYER_PAGES


def setup(app: Sphinx) -> ExtensionMetadata:
    """Sphinx calls this."""
    app.add_role("rule", Citation())
    app.add_role("source", Citation())
    app.connect("builder-inited", _check_inputs)
    app.connect("env-get-outdated", _everything)
    app.connect("source-read", _expand)
    app.connect("doctree-read", _keep_permanent_anchors, priority=100)
    app.connect("html-page-context", _page_context)
    return {"parallel_read_safe": True}
