"""What the npm package takes from the specification: ``python -m tools.javascript`` renews it."""

import json
from typing import Final

from poker10_ref.text import LANGUAGES, Words
from tools.layout import ROOT

PACKAGE: Final = ROOT / "ports" / "javascript"
CATALOGUES: Final = PACKAGE / "src" / "catalogues.mjs"
TABLES: Final = (
    "language seats rank suit card list mode term move prompt verdict narrate points ending "
    "position settings house_rule refusal"
).split()
"""The tables of a catalogue that the package's ``Words`` speaks from."""


def catalogues() -> str:
    """The module that holds the package's phrases."""
    phrases = {code: {name: Words(code).catalogue[name] for name in TABLES} for code in LANGUAGES}
    return (
        "// Generated from the specification by `python -m tools.javascript`. Do not edit.\n\n"
        '/** @type {Record<string, import("./types.mjs").Catalogue>} */\n'
        f"export const CATALOGUES = {json.dumps(phrases, ensure_ascii=False, indent=1)};\n"
    )


if __name__ == "__main__":
    CATALOGUES.write_text(catalogues(), "utf-8", newline="\n")
