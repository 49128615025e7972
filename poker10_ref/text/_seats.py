"""Which players a text can name."""

import re
from collections.abc import Sequence

from poker10_ref._strings import fold
from poker10_ref.text._vocabulary import compass, words
from poker10_ref.text._voice import Voice


def called(voices: Sequence[Voice], seats: range, text: str) -> set[int]:
    """The seats that a text can name: by a name or a compass point, or by its initial."""
    voice, said = voices[0], loose(text)
    skipped = "|".join(re.escape(loose(word)) for word in words("filler", "challenge"))

    def says(name: str) -> bool:
        after = f"(?: (?:{skipped}))*" if len(name) > 1 else ""
        return bool(name and re.fullmatch(f"(?:(?:{skipped}) )*{re.escape(name)}{after}", said))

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
    """A name without its case, accents and punctuation."""
    return " ".join(re.sub(r"[-@.,;:!'\"«»“”]", " ", fold(name)).split())
