"""Which players a text can name."""

from collections.abc import Sequence

from poker10_ref import Challenge
from poker10_ref._specification import languages
from poker10_ref.text._narration import label
from poker10_ref.text._vocabulary import opening, split, words
from poker10_ref.text._voice import Voice


def labelled(voice: Voice, moves: Sequence[Challenge], text: str) -> list[Challenge]:
    """The one challenge whose label this is. So any player can be named, even one called South."""
    voices = [voice, *(Voice(code, voice.names) for code in languages())]
    for spelling in (str.strip, _loose):
        for one in voices:
            found = [move for move in moves if spelling(label(one, move)) == spelling(text)]
            if len(found) == 1:
                return found
    return []


def called(voice: Voice, seats: range, text: str) -> set[int]:
    """The seats that a text can name: by a name or a compass point, or by the initial of either."""
    said = _loose(text)
    # A name may be any word, so it may start anywhere in the opening. "I pick" names no Ivan.
    starts = range(opening(said, "challenge", "article", "of") + 1)
    ends = [n for n in range(len(said) + 1) if {*said[n:]} <= words("ignored")]
    spans = {said[start:end] for start in starts for end in ends if start < end}

    def among(names: Sequence[str]) -> tuple[bool, bool]:
        spelled = {*map(_loose, names)} - {()}
        return bool(spelled & spans), bool({(name[0][0],) for name in spelled} & spans)

    points = [among([Voice(code).seat(seat) for code in languages()]) for seat in seats]
    names = [among([*voice.names[seat : seat + 1], voice.seat(seat)]) for seat in seats]
    by_name = {seat for seat in seats if names[seat][0]} or {s for s in seats if names[s][1]}
    return by_name | {seat for seat in seats if any(points[seat])}


def _loose(name: str) -> tuple[str, ...]:
    """A name's words, without their case, accents and punctuation."""
    return tuple(word.casefold() for word in split(name) if word != ",")
