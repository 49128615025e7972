"""Anchors that do not change with the language or from one release to the next."""

import tomllib
from collections.abc import Iterator

from docutils import nodes

from poker10_ref import _specification
from tools.rulebook.citations import anchor
from tools.rulebook.language import DOCS


def put_labels_first(tree: nodes.document) -> None:
    """A heading's own link is its first id: make that the one that no translation changes."""
    for section in tree.findall(nodes.section):
        labels = [name for name in section["names"] if tree.nametypes.get(name)]
        section["ids"].sort(key=lambda id: id not in map(tree.nameids.get, labels))


def name_refusals(tree: nodes.document) -> None:
    """Give the first row of each code in the table of refusals an anchor."""
    rows: dict[str, nodes.row] = {}
    for section in tree.findall(nodes.section):
        if "refusals" in section["ids"]:
            for row in next(section.findall(nodes.tbody)).findall(nodes.row):
                rows.setdefault(row[0].astext(), row)
    for code, row in rows.items():
        row["ids"].append(nodes.make_id(f"refusal-{code}"))


def link_rules(tree: nodes.document) -> None:
    """Make each rule id in a paragraph a link, where the text is also read outside the site."""
    for code in list(tree.findall(nodes.literal)):
        if isinstance(code.parent, nodes.paragraph) and code.astext() in _specification.rules():
            url = f"rules.html#{anchor('rule', code.astext())}"
            code.replace_self(nodes.reference("", "", code.deepcopy(), refuri=url, internal=True))


def keep_released(tree: nodes.document, page: str) -> Iterator[str]:
    """Put each anchor of ``docs/moved.toml`` where its subject now is. Yields what is wrong."""
    moved = tomllib.loads((DOCS / "moved.toml").read_text("utf-8")).get(page, {})
    here = {id: node for node in tree.findall(nodes.Element) for id in node["ids"]}
    for new, olds in moved.items():
        if new in here:
            here[new]["ids"] += [old for old in olds if old not in here]
        else:
            yield f"docs/moved.toml: {page} has no anchor {new}"
