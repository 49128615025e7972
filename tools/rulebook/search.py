"""The search index, which has an entry for each section, term, sentence, code and public name.

Sphinx's own index knows whole pages only, and drops "10" and the French for an ace.
``docs/_static/search.js`` reads this one.
"""

from collections.abc import Iterator
from typing import Final, TypedDict

from docutils import nodes
from sphinx import addnodes

from poker10_ref import _specification
from tools.rulebook.citations import anchor
from tools.rulebook.language import Language, player_pages

_RULE, _PAGE, _MENTION = 2.0, 1.0, 0.3
"""What a match is worth: in a rule or ruling, on another page, in a list that points to rules."""
_POINTERS: Final = {"aid", "glossary", "concordance"}
_PARTS: Final = (nodes.section, nodes.row, nodes.paragraph)
_UNREAD: Final = (nodes.raw, nodes.comment, nodes.literal_block, nodes.title, nodes.term)


class Entry(TypedDict):
    """A place that a search can lead to."""

    url: str
    page: str
    title: str
    text: str
    aside: str
    """More text that is searched, and not quoted in the results."""
    names: list[str]
    """Ids, codes, locators and Python names: a search for one of them leads here first."""
    keywords: str
    weight: float
    players: bool


def _anchor(node: nodes.Node) -> str | None:
    """The anchor of a node that is an entry."""
    if isinstance(node, addnodes.desc | nodes.definition_list_item):
        return next((id for part in node[0].findall(nodes.Element) for id in part["ids"]), None)
    return next(iter(node["ids"]), None) if isinstance(node, _PARTS) else None


def _texts(node: nodes.Element, aside: bool = False) -> Iterator[tuple[bool, str]]:
    """Each paragraph but those of inner entries, and whether it is only links and sources."""
    aside = aside or "aside" in node["classes"]
    if isinstance(node, nodes.paragraph):
        parts = (child.astext() for child in node.children if not isinstance(child, nodes.raw))
        yield aside, " ".join("".join(parts).split())
        return
    for child in node.children:
        if isinstance(child, nodes.Element) and not (isinstance(child, _UNREAD) or _anchor(child)):
            yield from _texts(child, aside)


def _heading(node: nodes.Element, id: str, known: dict[str, str]) -> tuple[str, list[str]]:
    """An entry's title and names."""
    if isinstance(node, addnodes.desc):
        inner = id.removeprefix("poker10_ref.")
        return inner, [id, inner, next(node.findall(addnodes.desc_signature))["fullname"]]
    title = known[id] if id in known and isinstance(node, nodes.paragraph) else node[0].astext()
    return title, [known[id]] if id in known else [title] * isinstance(node, nodes.row)


def _spellings(name: str, value: str) -> list[str]:
    """How a program names a house rule's value. A plain word is left to the players."""
    return [f"{name}={value}", *[value] * ("_" in value)]


def entries(language: Language, page: str, tree: nodes.document) -> Iterator[Entry]:
    """The entries of one page."""
    known = {
        anchor(kind, id): id
        for kind, ids in (
            ("rule", _specification.rules()),
            ("ruling", _specification.rulings()),
            ("house", _specification.house_rules()),
            ("source", _specification.sentences()),
        )
        for id in ids
    }
    values = {
        anchor("house", name): [
            word for value in rule["values"] for word in _spellings(name, value)
        ]
        for name, rule in _specification.house_rules().items()
    }
    top = next(tree.findall(nodes.section))
    for node in tree.findall(nodes.Element):
        if not (id := _anchor(node)):
            continue
        title, names = _heading(node, id, known)
        texts = list(_texts(node))
        weight = _MENTION if page in _POINTERS else _RULE if id in known else _PAGE
        yield Entry(
            url=f"{page}.html" if node is top else f"{page}.html#{id}",
            page="" if node is top else top[0].astext(),
            title=title,
            text=" ".join(text for aside, text in texts if not aside),
            aside=" ".join(text for aside, text in texts if aside),
            names=names + values.get(id, []),
            keywords=language.phrases("keywords").get(page if node is top else id, ""),
            weight=_PAGE if node is top else weight,
            players=page in player_pages(),
        )
