"""The rulebook's words in one language, and the check that its French pages are up to date."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import Any, Final

from poker10_ref import _specification
from poker10_ref.text import Words
from tools.layout import ROOT
from tools.original import fingerprint

DOCS: Final = ROOT / "docs"
_STAMP: Final = re.compile(r"<!-- english: (\w+) -->\n")


@cache
def player_pages(docs: Path = DOCS) -> list[str]:
    """The players' pages, which are those that are translated."""
    return sorted(path.stem for path in (docs / "fr").glob("*.md"))


@dataclass(frozen=True)
class Language:
    """Call it with a dotted key of the catalogue, and the blanks to fill, to get that phrase."""

    code: str

    def __call__(self, key: str, /, **blanks: object) -> str:
        return self.words.say(key, **blanks)

    def phrases(self, key: str) -> Any:
        """What the catalogue holds under a dotted key."""
        return reduce(getitem, key.split("."), _specification.catalogue(self.code))

    @cached_property
    def words(self) -> Words:
        """What the library says to players."""
        return Words(self.code)

    def page(self, name: str, english: str) -> str:
        """The source of a page, given its English source."""
        if self.code == "en":
            return english
        return _STAMP.sub("", (DOCS / self.code / f"{name}.md").read_text("utf-8"))

    def typeset(self, text: str) -> str:
        """A page's prose, with the spaces and apostrophes that the catalogue's phrases have."""
        return str(_specification.typeset(text, self.phrases("language.typography")))

    def number(self, value: float, places: int = 0) -> str:
        """A number as this language writes it."""
        marks = {",": self.phrases("language.thousands"), ".": self("site.decimal")}
        return f"{value:,.{places}f}".translate(str.maketrans(marks))

    def percent(self, share: float, places: int = 0) -> str:
        """A share of one, as a percentage."""
        return self("site.percent", number=self.number(100 * share, places))


def stale_pages(docs: Path) -> Iterator[str]:
    """The French pages that were translated from an older text."""
    for name in player_pages(docs):
        stamp = fingerprint((docs / f"{name}.md").read_text("utf-8"))
        if _STAMP.findall((docs / "fr" / f"{name}.md").read_text("utf-8")) != [stamp]:
            yield f"docs/fr/{name}.md is stale: revise it, then set <!-- english: {stamp} -->"
