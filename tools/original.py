"""Reading someone's copy of the original rules, as ``spec/source-index.toml`` describes."""

import hashlib
import re
import unicodedata
from pathlib import Path

from poker10_ref import _specification as specification


def _normal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def fingerprint(sentence: str) -> str:
    """What the index keeps in place of a sentence."""
    return hashlib.sha256(_normal(sentence).encode()).hexdigest()[:16]


def sentences(path: Path) -> dict[str, str]:
    """Each sentence, by locator."""
    headings = specification.document("source-index")["headings"]
    found: dict[str, str] = {}
    section = number = 0
    for line in filter(None, map(_normal, path.read_text("utf-8-sig").splitlines())):
        if fingerprint(line) in headings:
            section, number = section + 1, 0
            continue
        for sentence in re.split(r"(?<=[.?!]) ", line):
            number += 1
            found[f"§{section}.{number}"] = sentence
    return found
