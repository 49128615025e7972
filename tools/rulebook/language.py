"""The rulebook's words in English or French, and the check that the French is up to date.

``python -m tools.rulebook.language`` lists what is missing or stale.
"""

import ast
import json
import re
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref._specification import Entry
from tools.layout import ROOT
from tools.original import fingerprint

DOCS: Final = ROOT / "docs"
PLAYER_PAGES: Final = "index learn duel who-wins rules rulings aid glossary".split()
_STAMP: Final = re.compile(r"<!-- english: (\w+) -->\n")


def english_spec() -> dict[str, dict[str, Entry]]:
    """The specification's text for people, in the shape of ``spec/fr.toml``."""

    def only(entry: Entry, keys: str) -> Entry:
        return {key: entry[key] for key in keys.split()}

    return {
        "rule": {
            id: only(rule, "title text") | {"examples": [one["text"] for one in rule["example"]]}
            for id, rule in specification.rules().items()
        },
        "ruling": {
            id: only(ruling, "question choice others reason")
            | {"example": ruling["example"]["text"], "otherwise": ruling["example"]["otherwise"]}
            for id, ruling in specification.rulings().items()
        },
        "house_rule": {
            id: only(rule, "title text values") for id, rule in specification.house_rules().items()
        },
        "sentence": {id: only(entry, "gist") for id, entry in specification.sentences().items()},
    }


@cache
def _french_words() -> dict[str, dict[str, str]]:
    return tomllib.loads((DOCS / "fr" / "words.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Language:
    """Call it with an English phrase to get that phrase in this language."""

    code: str

    def __call__(self, phrase: str, /, **values: object) -> str:
        if self.code == "fr":
            phrase = self.typeset(_french_words()["phrases"][phrase]).replace("'", "’")
        return phrase.format(**values) if values else phrase

    def theme(self) -> dict[str, str]:
        """The theme's own words, which it has in English only."""
        return _french_words()["theme"] if self.code == "fr" else {}

    def spec(self, kind: str) -> dict[str, Entry]:
        """Each rule, ruling, house rule or sentence, by id."""
        return (specification.document("fr") if self.code == "fr" else english_spec())[kind]

    def page(self, name: str, english: str) -> str:
        """A page's source. Only the players' pages are translated."""
        if self.code != "fr" or name not in PLAYER_PAGES:
            return english
        return _STAMP.sub("", (DOCS / "fr" / f"{name}.md").read_text("utf-8"))

    def typeset(self, text: str) -> str:
        """French keeps its double punctuation on the same line as the word before."""
        if self.code != "fr":
            return text
        return re.sub(r"(?<=\S) (?=[:;?!»%](?:\W|$))|(?<=«) ", "\u00a0", text)

    def number(self, value: float, places: int = 0) -> str:
        """A number as this language writes it."""
        text = f"{value:,.{places}f}"
        return text.replace(",", "\u202f").replace(".", ",") if self.code == "fr" else text


def stale_spec(english: dict[str, dict[str, Entry]], french: Entry) -> Iterator[str]:
    """What ``spec/fr.toml`` lacks, has in excess, or translated from an older text."""

    def shape(value: object) -> object:
        if isinstance(value, dict):
            return {key: shape(item) for key, item in value.items() if key != "english"}
        return list(map(shape, value)) if isinstance(value, list) else bool(value)

    for kind, entries in english.items():
        for id in sorted(entries.keys() | french[kind].keys()):
            stamp = fingerprint(json.dumps(entries.get(id), sort_keys=True))
            if shape(entries.get(id)) != shape(french[kind].get(id)):
                yield f"spec/fr.toml: {kind} {id} does not have the parts of the English"
            elif french[kind][id].get("english") != stamp:
                yield f'spec/fr.toml: {kind} {id} is stale: revise it, then set english = "{stamp}"'


def stale_pages(docs: Path) -> Iterator[str]:
    """The French pages that are missing, or were translated from an older text."""
    for name in PLAYER_PAGES:
        french = docs / "fr" / f"{name}.md"
        stamp = fingerprint((docs / f"{name}.md").read_text("utf-8"))
        if not french.exists():
            yield f"docs/fr/{name}.md is missing"
        elif _STAMP.findall(french.read_text("utf-8")) != [stamp]:
            yield f"docs/fr/{name}.md is stale: revise it, then set <!-- english: {stamp} -->"


def stale_phrases(french: dict[str, str]) -> Iterator[str]:
    """The English is the key, so a phrase that is reworded in the code goes missing."""
    used = {
        ast.literal_eval(node.args[0])
        for path in Path(__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "say"
    }
    for phrase in sorted(used | french.keys()):
        if phrase not in used or not french.get(phrase):
            yield f"docs/fr/words.toml: {phrase!r} is {'missing' if phrase in used else 'unused'}"
        elif set(re.findall(r"{\w+}", phrase)) != set(re.findall(r"{\w+}", french[phrase])):
            yield f"docs/fr/words.toml: {phrase!r} has other blanks in French"


def stale() -> list[str]:
    """All that is wrong with the French."""
    return [
        *stale_spec(english_spec(), specification.document("fr")),
        *stale_pages(DOCS),
        *stale_phrases(_french_words()["phrases"]),
    ]


if __name__ == "__main__":
    sys.exit("\n".join(stale()) or None)
