"""Anchors that do not change with the language."""

from docutils import nodes

from poker10_ref import _specification
from tools.rulebook.citations import anchor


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
