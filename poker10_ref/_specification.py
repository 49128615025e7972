"""The files of ``spec/``: inside an installed package, or beside it in a checkout."""

import re
import tomllib
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any, Final, TypeAlias

Entry: TypeAlias = dict[str, Any]


def _folder() -> Traversable:
    package: Any = resources.files("poker10_ref")  # A Path, or a zipfile.Path: both have a parent.
    folder: Traversable = package / "_spec"
    return folder if folder.is_dir() else package.parent / "spec"


FOLDER: Final = _folder()
"""It may be in a zip file: use only the methods of a ``Traversable``."""


@cache
def document(name: str) -> Entry:
    """One of the TOML files."""
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _by_id(name: str, key: str) -> dict[str, Entry]:
    return {entry["id"]: entry for entry in document(name)[key]}


def rules() -> dict[str, Entry]:
    """The rules by id, in the order of the specification."""
    return _by_id("rules", "rule")


def rulings() -> dict[str, Entry]:
    """The rulings by id."""
    return _by_id("rulings", "ruling")


def house_rules() -> dict[str, Entry]:
    """The house rules by name."""
    return _by_id("house-rules", "house_rule")


def sentences() -> dict[str, Entry]:
    """The index of the original, by locator."""
    return _by_id("source-index", "sentence")


def languages() -> tuple[str, ...]:
    """The languages that have a catalogue."""
    return tuple(sorted(entry.name for entry in FOLDER.iterdir() if len(entry.name) == 2))


@cache
def catalogue(language: str) -> Entry:
    """All that is said in a language, typeset. Callers share it, and must not change it."""
    tables = document(language) | (_normative_text() if language == "en" else {})
    for part in sorted(entry.name for entry in (FOLDER / language).iterdir()):
        if part.endswith(".toml"):
            tables |= document(f"{language}/{part.removesuffix('.toml')}")
    grammar = tables["language"]
    return {name: typeset(table, grammar["typography"]) for name, table in tables.items()} | {
        "language": grammar
    }


def _normative_text() -> Entry:
    """The English of the rules, in the shape that another language's catalogue gives them."""

    def only(entry: Entry, keys: str) -> Entry:
        return {key: entry[key] for key in keys.split()}

    return {
        "rule": {
            id: only(rule, "title text") | {"examples": [one["text"] for one in rule["example"]]}
            for id, rule in rules().items()
        },
        "ruling": {
            id: only(ruling, "question choice effect others reason")
            | {"example": ruling["example"]["text"], "otherwise": ruling["example"]["otherwise"]}
            for id, ruling in rulings().items()
        },
        "house_rule": {
            id: only(rule, "title text names values") for id, rule in house_rules().items()
        },
        "sentence": {id: only(entry, "gist") for id, entry in sentences().items()},
    }


def typeset(value: Any, typography: list[list[str]]) -> Any:
    """A text, or each text in a table, with a language's spaces and apostrophes."""
    if isinstance(value, dict):
        return {key: typeset(item, typography) for key, item in value.items()}
    if isinstance(value, list):
        return [typeset(item, typography) for item in value]
    if isinstance(value, str):
        for pattern, replacement in typography:
            value = re.sub(pattern, replacement, value)
    return value
