"""The rulebook's words in one language."""

from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import getitem
from typing import Any, Final

from poker10_ref import _specification
from poker10_ref.text import Words
from tools.layout import ROOT

DOCS: Final = ROOT / "docs"


@cache
def player_pages() -> list[str]:
    """The players' pages, which are those that are translated."""
    return sorted(path.stem for path in (DOCS / "fr").glob("*.md"))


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
