"""Texts that are not JSON by RFC 8259, though some parser takes each."""

import re
from collections.abc import Iterator
from typing import Final

from poker10_ref.conformance.cases.games import STOP
from tools.vectors.records import script
from tools.vectors.records.script import RecordScript, played, record_of, text_of

_WHY: Final = "A text that is not one JSON value by RFC 8259 is malformed: use a strict parser."
_EDITS: Final = {
    "empty": ("The text is empty", ".*", ""),
    "not-json": ("The text is one bare word", ".*", "poker10"),
    "cut-short": ("The last brace is missing", "}$", ""),
    "cut-after-an-action": ("The list of actions is never closed", "]}$", ""),
    "two-records": ("A second record follows the first", ".*", r"\g<0>\n\g<0>"),
    "text-before-the-start": ("Text comes before the record", "^", ")]}'\n"),
    "trailing-comma": ("A list ends with a comma", "]}$", ",]}"),
    "trailing-comma-in-an-object": ("An object ends with a comma", "}$", ",}"),
    "leading-comma": ("A list starts with a comma", r"\[{", "[,{"),
    "missing-comma": ("A comma is missing", ",", "\n"),
    "semicolon": ("A semicolon stands for a comma", ",", ";"),
    "equals-sign": ("An equals sign stands for a colon", ":", "="),
    "single-quotes": ("Its strings are in single quotes", ".*", lambda m: m[0].replace('"', "'")),
    "single-quoted-key": ("A key is in single quotes", '"version"', "'version'"),
    "single-quoted-value": ("A string is in single quotes", '"Ana"', "'Ana'"),
    "unquoted-key": ("A key has no quotes", '"version"', "version"),
    "unquoted-value": ("A string has no quotes", '"stop"', "stop"),
    "leading-zero": ("A number has a leading zero", ":1,", ":01,"),
    "plus-sign": ("A number has a plus sign", ":1,", ":+1,"),
    "trailing-point": ("A number ends with its point", ":1,", ":1.,"),
    "leading-point": ("A number starts with its point", ":10}", ":.1e2}"),
    "empty-exponent": ("An exponent has no digit", ":1,", ":1e,"),
    "hexadecimal": ("A number is in hexadecimal", ":1,", ":0x1,"),
    "underscore": ("A number has an underscore in it", ":10}", ":1_0}"),
    "nan": ("NaN stands for a number", ":0,", ":NaN,"),
    "infinity": ("Infinity stands for a number", ":10}", ":Infinity}"),
    "raw-tab": ("A string has a tab that is not escaped", "Ana", "A\tna"),
    "raw-line-feed": ("A string has a line feed that is not escaped", "Ana", "A\nna"),
    "raw-return": ("A string has a carriage return that is not escaped", "Ana", "A\rna"),
    "raw-control": ("A string has a control character that is not escaped", "Ana", "A\x01na"),
    "unknown-escape": (r"A string has the escape \q", "Ana", r"A\\qna"),
    "escaped-apostrophe": (r"A string has the escape \'", "Ana", r"A\\'na"),
    "hexadecimal-escape": (r"A string has the escape \x41", "Ana", r"\\x41na"),
    "short-escape": (r"A \u escape has too few digits", "Ana", r"\\u41 na"),
}
"""What is wrong, and the pattern and the replacement that make it so."""
_STRAYS: Final = {
    **{"more": "x", "brace": "}", "bracket": "]", "comma": ",", "semicolon": ";"},
    **{"line-comment": "// A note.\n", "hash-comment": "# A note.\n", "comment": "/* A note. */"},
    **{"form-feed": "\f", "vertical-tab": "\v", "no-break-space": "\xa0"},
}
"""What some parser skips, or some reader trims. Each is put in each of the gaps."""
_GAPS: Final = {"": "(?<=,)", "-before-the-start": "^", "-after-the-end": "$"}


def scripts() -> Iterator[RecordScript]:
    valid = text_of({"names": ["Ana", "Ben", "Cy"]} | record_of(played("syntax"), STOP))
    strays = {
        name + gap: (f"It has a stray {stray!a}", pattern, stray)
        for name, stray in _STRAYS.items()
        for gap, pattern in _GAPS.items()
    }
    for name, (fault, pattern, replacement) in (_EDITS | strays).items():
        text = re.sub(pattern, replacement, valid, count=1)  # type: ignore[call-overload]
        yield script.refused(f"text/{name}", text, _WHY, f"{fault}.", script.departure(text, valid))
