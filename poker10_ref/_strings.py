"""Other people's text, made harmless to print and easy to compare."""

import re
import unicodedata
from typing import Final

_JOINERS: Final = "\u200c\u200d"  # Persian and Indic names need them, and so do some emoji.
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that print nothing.


def plain(text: str) -> str:
    """Text on one line, with control characters spelled out instead of obeyed.

    A private or unassigned character stays: it controls nothing, and may be a logo or a new emoji.
    """
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1]
        if char in "\ufffe\uffff"
        or (unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS)
        else char
        for char in text
    )


def language_of(locale: str) -> str:
    """``fr`` for ``fr_CA.UTF-8``, ``fr-CA`` or ``FR``."""
    return re.split("[-_.@]", locale.strip().lower())[0]


def fold(text: str) -> str:
    """Text without the differences that a reader overlooks: case, accents, what prints nothing."""
    return " ".join(unaccented(text).casefold().split())


def unaccented(text: str) -> str:
    """Text in plain letters and apostrophes, with its case."""
    return "".join(
        {"œ": "oe", "Œ": "Oe", "’": "'"}.get(char, char)
        for char in unicodedata.normalize("NFKD", text)
        if unicodedata.category(char) not in ("Mn", "Me", "Cf") and char not in _BLANKS
    )
