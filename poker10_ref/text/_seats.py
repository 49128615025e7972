"""Which players a text can name."""

import re
from collections.abc import Sequence

from poker10_ref._strings import fold
from poker10_ref.text._vocabulary import compass, words
from poker10_ref.text._voice import Voice


def called(voices: Sequence[Voice], seats: range, text: str) -> set[int]:
    """The seats that a text can name: by a name or a compass point, or by its initial."""
    voice, said = voices[0], loose(text).split()
    skipped = words("filler", "challenge")
    needed = [place for place, word in enumerate(said) if word not in skipped]

    def says(name: str) -> bool:
        """Only words that say nothing are around it. None follows an initial, as in "I pick"."""
        parts = name.split()
        last = len(said) - 1 if len(name) == 1 else max(needed[-1:], default=0)
        starts = range(max(last + 1 - len(parts), 0), min(needed[:1], default=len(said)) + 1)
        return bool(parts) and any(said[start : start + len(parts)] == parts for start in starts)

    names = [
        {*map(loose, [*voice.names[seat : seat + 1], *(one.seat(seat) for one in voices)])}
        for seat in seats
    ]
    named = {seat for seat in seats if any(map(says, names[seat]))}
    # Spelled to the accent, René is not Rene.
    by_name = (
        {seat for seat in seats if voice.seat(seat) == text.strip()}
        or {seat for seat in named if voice.seat(seat) in text}
        or named
        or {seat for seat in seats if any(says(name[:1]) for name in names[seat])}
    )
    return by_name | {seat for seat in seats if any(map(says, compass(seat)))}


def loose(name: str) -> str:
    """A name without its case, accents and punctuation. ``j'affronte`` stays one word."""
    return " ".join(re.sub(r"[-@.,;:!\"«»“”]|(?<!\bj)'", " ", fold(name)).split())
