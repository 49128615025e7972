"""The ES modules of ``web/`` as classic scripts: a page opened from disk may load no module."""

import json
import re
from pathlib import Path
from typing import Final

from tools.layout import ROOT
from tools.rulebook import assets
from tools.rulebook.language import Language

_SHARED: Final = (
    "language seats rank suit card list mode term move prompt verdict narrate points ending "
    "settings house_rule refusal setup store"
)
_IMPORT: Final = re.compile(r'(?m)^import (\{[^}]*\}) from "(\.[^"]+)";$')
_EXPORT: Final = re.compile(r"(?m)^export (?=(?:async function|function\*?|class|const) (\w+))")


def bundle(entry: Path) -> str:
    """An expression whose value is a module's exports. Each module keeps its own scope.

    :raises ValueError: for any import or export but ``import { … } from`` and a declaration.
    """
    places: dict[Path, int] = {}
    bodies: list[str] = []

    def add(path: Path) -> int:
        def bind(match: re.Match[str]) -> str:
            place = add((path.parent / match[2]).resolve())
            return f"const {match[1].replace(' as ', ': ')} = module{place};"

        if path not in places:
            source = _IMPORT.sub(bind, path.read_text("utf-8"))
            exports, source = ", ".join(_EXPORT.findall(source)), _EXPORT.sub("", source)
            if left := re.search(r"(?m)^(import|export)\b.*", source):
                raise ValueError(f"{path.name} cannot be bundled: {left[0]}")
            place = places[path] = len(bodies)
            bodies.append(
                f"const module{place} = (() => {{\n{source}return {{ {exports} }};\n}})();\n"
            )
        return places[path]

    last = add(entry.resolve())
    return f'(() => {{\n"use strict";\n{"".join(bodies)}return module{last};\n}})()'


def script(say: Language, entry: str, *tables: str) -> str:
    """The address of a script that calls a module's ``start`` with the catalogue.

    It is given the tables that every page needs, and those named here.
    """
    catalogue = {name: say.phrases(name) for name in (*_SHARED.split(), *tables)}
    text = f"{bundle(ROOT / entry)}.start({json.dumps(catalogue, ensure_ascii=False)});\n"
    return assets.publish(f"{Path(entry).stem}.js", text)


def page(say: Language, entry: str, *tables: str) -> str:
    """The tag that runs :func:`script` once the page has been read."""
    return f'<script src="{script(say, entry, *tables)}" defer></script>'


def style(path: str) -> str:
    """The tag that loads a style sheet of the repository."""
    address = assets.publish(Path(path).name, (ROOT / path).read_bytes())
    return f'<link rel="stylesheet" href="{address}">'
