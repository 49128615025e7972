"""The search index, which has a place for each section, term, sentence, code and public name.

Sphinx's own index knows whole pages only, and drops "10" and the French for an ace.
``docs/_static/search.js`` reads this one.
"""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

from docutils import nodes
from sphinx import addnodes

from poker10_ref import HOUSE_RULES, _specification
from tools.rulebook import ranking
from tools.rulebook.citations import anchor
from tools.rulebook.language import DOCS, Language, player_pages
from tools.rulebook.ranking import Field, Vocabulary

_PARTS: Final = (nodes.section, nodes.row, nodes.paragraph)
_UNREAD: Final = (nodes.raw, nodes.comment, nodes.title, nodes.term)
_SENTENCE: Final = re.compile(r"\S.{25,}?[.?!](?= |$)|\S.*")
"""A short opening, such as "1. Deal.", stays with the sentence after it."""
_LISTINGS: Final = {"code", "proofs", "vectors", "evidence", "changelog", "typescript-api"}
"""Pages that repeat the names which the guides explain."""
_ASIDE: Final = {"developers", "method", "strategy-method"}
"""Sections of the players' pages that are not about how to play."""


@dataclass(frozen=True)
class Place:
    """Where a search can lead."""

    page: str
    anchor: str
    """Empty for the top of the page."""
    title: str
    page_title: str
    names: list[str]
    """Ids, codes, locators and Python names: a search for one of them leads here first."""
    quotes: list[str]
    """All that an excerpt may show, in pieces that it shows whole."""
    text: str
    """All that is searched, the readings not chosen included."""


def _anchor(node: nodes.Node) -> str | None:
    """The anchor of a node that is a place."""
    if isinstance(node, addnodes.desc | nodes.definition_list_item):
        return next((id for part in node[0].findall(nodes.Element) for id in part["ids"]), None)
    return next(iter(node["ids"]), None) if isinstance(node, _PARTS) else None


def _blocks(node: nodes.Element) -> Iterator[nodes.Element]:
    """Each paragraph, listing and signature, but inner places, captions and lists of links."""
    if "aside" in node["classes"]:
        return
    if isinstance(node, nodes.paragraph | nodes.literal_block | addnodes.desc_signature):
        yield node
        return
    for child in node.children:
        if isinstance(child, nodes.Element) and not (isinstance(child, _UNREAD) or _anchor(child)):
            yield from _blocks(child)


def _text(block: nodes.Element) -> str:
    """What a block shows. A widget keeps the wordings of the house rules in hidden spans."""
    parts, hidden = [], False
    for child in block.children:
        if isinstance(child, nodes.raw):
            hidden = " hidden" in child.astext()
        elif not hidden:
            parts.append(child.astext())
    return re.sub(r"[ \n]+", " ", "".join(parts)).strip()


def _prose(node: nodes.Element) -> list[str]:
    """The sentences of a place's paragraphs."""
    paragraphs = (block for block in _blocks(node) if isinstance(block, nodes.paragraph))
    return [sentence for one in paragraphs for sentence in _SENTENCE.findall(_text(one))]


def _spellings(name: str, *values: str) -> Iterator[str]:
    """How a program names a house rule's values. A plain word is left to the players."""
    for value in values:
        yield from (f"{name}={value}", *[value] * ("_" in value))


def _specified(say: Language) -> Iterator[tuple[str, list[str], list[str]]]:
    """The anchor, names and quotes of each entry of the specification.

    Their pages also hold readings that are not the rule, so the quotes never come from the page.
    """
    rules = say.phrases("rule")
    for id, rule in rules.items():
        yield anchor("rule", id), [id], _SENTENCE.findall(rule["text"])
    for id, ruling in say.phrases("ruling").items():
        yield anchor("ruling", id), [id], [ruling["choice"]]
    for id, (standard, *others) in HOUSE_RULES.items():
        texts = say.phrases("house_rule")[id]["values"]
        quote = say("search.house_rule", standard=texts[standard])
        yield anchor("house", id), [id, *_spellings(id, standard)], [quote]
        for value in others:
            quote = say("search.house_value", text=texts[value])
            yield anchor("house", f"{id}.{value}"), [*_spellings(id, value)], [quote]
    for locator in _specification.sentences():
        citing = [id for id, rule in _specification.rules().items() if locator in rule["source"]]
        quote = " ".join([say("site.see"), " · ".join(rules[id]["title"] for id in citing)])
        yield anchor("source", locator), [locator], [quote]


def _quotes(page: str, node: nodes.Element, text: str) -> list[str]:
    """What may be shown of a place that is not an entry of the specification."""
    if page in player_pages():
        return _prose(node)[:1] if page == "rulings" else _prose(node)
    spellings = [word for name, values in HOUSE_RULES.items() for word in _spellings(name, *values)]
    on_house_rules = re.search("|".join(["house.?rule", *spellings]), text, re.IGNORECASE)
    title = node[0].astext()  # That of a row is its first cell, which tells nothing more.
    return [] if on_house_rules else [one for one in _prose(node) if one != title][:1]


def _heading(node: nodes.Element, id: str) -> tuple[str, list[str]]:
    """A place's title, and the names that programs have for it."""
    if isinstance(node, addnodes.desc):
        inner = id.removeprefix("poker10_ref.")
        return inner, [id, inner, next(node.findall(addnodes.desc_signature))["fullname"]]
    if (module := id.removeprefix("module-")) != id:
        return module, [module, module.removeprefix("poker10_ref.")]
    title = node[0].astext()
    is_name = isinstance(node, nodes.row) or [*map(type, node[0].children)] == [nodes.literal]
    return title, [title] * is_name


def places(say: Language, page: str, tree: nodes.document) -> Iterator[Place]:
    """The places of one page."""
    specified = {id: (names, quotes) for id, names, quotes in _specified(say)}
    top = next(tree.findall(nodes.section))
    for node in tree.findall(nodes.Element):
        if not (id := _anchor(node)):
            continue
        title, names = _heading(node, id)
        text = "\n".join(map(_text, _blocks(node)))
        if page in player_pages() and id in specified:
            names, quotes = specified[id]
            title = names[0] if isinstance(node, nodes.paragraph) else title
        else:
            quotes = _quotes(page, node, f"{id} {text}")
        if node is top:
            yield Place(page, "", title, "", [page, title], quotes, text)
        else:
            if page not in player_pages() and title.islower():  # A command or a request.
                names += [title, f"poker10 {title}"]
            yield Place(page, id, title, top[0].astext(), names, quotes, text)


def _shown(place: Place) -> dict[str, object]:
    url = f"{place.page}.html#{place.anchor}".removesuffix("#")
    shown = {"url": url, "title": place.title, "page": place.page_title}
    return shown | {"names": place.names, "quotes": place.quotes}


def _for_players(code: str, found: list[Place]) -> dict[str, object]:
    """A place is ranked as a whole, and by the nearest of the questions that it answers."""
    heard = tomllib.loads((DOCS / "search" / f"{code}.toml").read_text("utf-8"))
    vocabulary = Vocabulary(code, heard["synonyms"])
    weights = [_weight(one) for one in found]
    asked = [f"{one.title}. {heard['asked'].get(one.anchor or one.page, '')}" for one in found]
    answers = [" ".join([text, *one.quotes]) for text, one in zip(asked, found, strict=True)]
    fields = [
        # A place that answers many questions is long, and no worse for it.
        Field(answers, word=1, stop_word=0.5, pair=0.25, k1=3, b=0.2),
        Field([one.title for one in found], word=0.3),
        Field([one.text for one in found], word=0.15),
    ]
    owners = [at for at, text in enumerate(asked) for _ in ranking.sentences(text)]
    questions = [one for text in asked for one in ranking.sentences(text)]
    each = Field(questions, word=0.6, stop_word=0.3, pair=0.15)
    return ranking.index(vocabulary, fields, weights) | {
        "questions": ranking.scores(vocabulary, [each], [weights[at] for at in owners]),
        "owners": owners,
        "spoken": sorted(set(vocabulary.singles(" ".join(heard["asked"].values())))),
    }


def _weight(place: Place) -> float:
    """A rule comes before its summaries, and before the house rule that would replace it."""
    if place.anchor in _ASIDE:
        return 0.4
    kind = place.anchor.partition("-")[0]
    return {"rule": 1.0, "ruling": 1.0, "house": 0.6, "source": 0.1}.get(kind, 0.9)


def _for_developers(found: list[Place]) -> dict[str, object]:
    texts = [f"{one.page_title}\n{one.text}" for one in found]
    fields = [Field([one.title for one in found], 1), Field(texts, 1, b=0.4)]
    weights = [0.5 if one.page in _LISTINGS else 1 for one in found]
    return ranking.index(Vocabulary("en", {}), fields, weights)


def _script(name: str, found: list[Place], ranked: dict[str, object]) -> str:
    index = {"places": [*map(_shown, found)]} | ranked
    return f"INDEXES.{name} = {json.dumps(index, ensure_ascii=False, separators=(',', ':'))};"


def scripts(code: str, everything: Iterable[Place]) -> dict[str, str]:
    """A site's two indexes, by file. They are scripts: a page on disk cannot fetch JSON."""
    players, developers = list[Place](), list[Place]()
    for place in everything:
        (players if place.page in player_pages() else developers).append(place)
    return {
        "search-players.js": _script(code, players, _for_players(code, players)),
        "search-developers.js": _script("developers", developers, _for_developers(developers)),
    }
