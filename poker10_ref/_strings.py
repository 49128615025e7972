"""Other people's text, made harmless to print and easy to compare."""

import unicodedata
from typing import Final

JOINERS: Final = "\u200c\u200d"  # Persian and Indic names need them, and so do some emoji.
BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that print nothing.


def plain(text: str) -> str:
    """Text on one line, with control characters spelled out instead of obeyed.

    A private or unassigned character stays: it controls nothing, and may be a logo or a new emoji.
    """
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1]
        if char in "\ufffe\uffff"
        or (unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in JOINERS)
        else char
        for char in text
    )


def fold(text: str) -> str:
    """Text without the differences that a reader overlooks: case, accents, what prints nothing."""
    return " ".join(unaccented(text).casefold().split())


def unaccented(text: str) -> str:
    """Text in plain letters and apostrophes, with its case."""
    return "".join(
        {"œ": "oe", "Œ": "Oe", "’": "'"}.get(char, char)
        for char in unicodedata.normalize("NFKD", text)
        if unicodedata.category(char) not in ("Mn", "Me", "Cf") and char not in BLANKS
    )
