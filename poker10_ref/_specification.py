"""The files of ``spec/``: inside an installed package, or beside it in a checkout."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final, TypeAlias

Entry: TypeAlias = dict[str, Any]

_PACKAGE: Final = Path(__file__).resolve().parent
FOLDER: Final = _PACKAGE / "_spec" if (_PACKAGE / "_spec").is_dir() else _PACKAGE.parent / "spec"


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
