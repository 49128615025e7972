"""The words that people type, from every language's catalogue, and a text cut into words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Final

from poker10_ref import Rank
from poker10_ref._specification import document, languages
from poker10_ref._strings import fold, unaccented

# Unicode's playing cards: a row of 16 for each suit, with a knight between the jack and the queen.
_PICTURES: Final = {
    0x1F0A0 + 16 * row + "-A23456789TJ-QK".index(str(rank)): f" {rank!s}{symbol} "
    for row, symbol in enumerate("♠♥♦♣")
    for rank in Rank
} | {ord("🔟"): " 10 "}
_SIGNS: Final = _PICTURES | str.maketrans("♧☘🍀♢◆◇🔶🔸♡❤💗💖♤", "♣♣♣♦♦♦♦♦♥♥♥♥♠")
_ELISION: Final = re.compile(r"(?i)\b(l(?='|\s[a-z]{2})|[jd](?='[a-z]{2}))['\s]")
_PUNCTUATION: Final = re.compile(r'[;/|+&.:!()[\]{}"«»“”\u2018、。\n]')
_WORD: Final = re.compile(r"(?i),|[^\s,'_@\u2010–—-]+(?:'(?:s|d|m|ll|ve)\b)?")


@cache
def words(*meanings: str) -> frozenset[str]:
    """The words under these keys of ``[typed]``."""
    lists = [document(f"{c}/reading")["typed"][key] for c in languages() for key in meanings]
    return frozenset(fold(" ".join(lists)).split())


@cache
def table(name: str) -> dict[str, str]:
    """Each word of a table of ``[typed]``, with the key that it stands under."""
    return {
        word: key
        for code in languages()
        for key, listed in document(f"{code}/reading")["typed"][name].items()
        for word in fold(listed).split()
    }


def split(text: str) -> list[str]:
    """A text's words, in their case but without accents. Punctuation becomes a comma.

    >>> split("J'ai l'As à cœur; 7-8")
    ['Je', 'ai', 'le', 'As', 'de', 'coeur', ',', '7', '8']
    """
    # Without its accent, the "à" of "dame à cœur" would be an ace.
    text = re.sub(r"(?i)\bà\b", "de", unicodedata.normalize("NFC", text))
    text = _ELISION.sub(r"\1e ", unaccented(text.translate(_SIGNS)))
    return _WORD.findall(_PUNCTUATION.sub(",", text))


def opening(said: Sequence[str], *verbs: str) -> int:
    """How many words only open the sentence. The ``j`` of ``j abats`` does, and is no jack."""
    lower, skipped = [word.lower() for word in said], words("opening", "ignored", *verbs) | {","}
    for place, (word, after) in enumerate(pairwise([*lower, ","])):
        if word not in skipped and not (
            word == "j" and after in words(*verbs) and after[0] in "ae"
        ):
            return place
    return len(said)
