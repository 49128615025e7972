"""Who sits where.

A record has a name for each seat and nothing more, so the names also say who is a bot. A seat
without a name is ``Player 0`` or ``Bot 1``, which nobody is shown. Where that does not say it all,
a name ends in a mark for as long as the game lasts: ``Max [bot]``, ``Bot 1 [regular bot]``.
A player who is really called Bot 1 is stored with a space after the name.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from poker10_ref._strings import fold
from poker10_ref.cli.failure import Complaint
from poker10_ref.record import Record
from poker10_ref.text import LANGUAGES, Words

LEVELS: Final = ("novice", "regular", "expert")
_MARK: Final = re.compile(rf" \[(?:(?P<person>person)|(?:(?P<level>{'|'.join(LEVELS)}) )?bot)\]\Z")


@dataclass(frozen=True)
class Seats:
    """The people take the first seats, and the bots the rest."""

    names: tuple[str, ...]
    """By seat; empty for a seat that goes by its compass point."""
    humans: int
    level: str | None = None
    """The bots', if the table chose one."""

    @staticmethod
    def of(saved: Record) -> "Seats":
        """As a record's names say."""
        if saved.names is None:
            return Seats(("",) * saved.settings.players, 1)
        names, humans, level = [], 0, None
        for seat, stored in enumerate(saved.names):
            name, mark = _MARK.sub("", stored), _MARK.search(stored)
            given = name.strip() if name.strip() in _unnamed(seat) else name
            names.append("" if name in _unnamed(seat) else given)
            if mark["person"] if mark else name != f"Bot {seat}":
                humans = seat + 1
            level = (mark and mark["level"]) or level
        return Seats(tuple(names), humans, level)

    def stored(self) -> tuple[str, ...]:
        """The names that say so."""
        return tuple(self._stored(seat, name) for seat, name in enumerate(self.names))

    def _stored(self, seat: int, name: str) -> str:
        if name in _unnamed(seat):
            name += " "
        if seat < self.humans:
            return f"{name} [person]" if _MARK.search(name) else name or f"Player {seat}"
        if self.level:
            return f"{name or f'Bot {seat}'} [{self.level} bot]"
        return f"{name} [bot]" if name else f"Bot {seat}"


def _unnamed(seat: int) -> tuple[str, str]:
    return f"Player {seat}", f"Bot {seat}"


def unmarked(stored: Sequence[str]) -> tuple[str, ...]:
    """The names of a finished game."""
    return tuple(_MARK.sub("", name) for name in stored)


def seat_called(flag: str, text: str, words: Words, names: Sequence[str]) -> int:
    """The seat that a flag means: by its number, else its player's name, else its compass point."""
    seats = range(len(names))
    numbers = [[str(seat)] for seat in seats]
    shown = [[words.seat(seat), names[seat]] for seat in seats]
    points = [[Words(lang).seat(seat) for lang in LANGUAGES] for seat in seats]
    for spelled in (numbers, shown, points):
        if found := [seat for seat in seats if fold(text) in {*map(fold, spelled[seat])} - {""}]:
            break
    if len(found) != 1:
        raise Complaint("choice", flag=flag, text=text, known=", ".join(map(words.seat, seats)))
    return found[0]
