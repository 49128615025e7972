"""The ES modules of ``web/`` as classic scripts: a page opened from disk may load no module."""

import json
import re
from pathlib import Path
from typing import Final

from tools.javascript import CATALOGUES, PACKAGE, TABLES
from tools.layout import ROOT
from tools.rulebook import assets
from tools.rulebook.language import Language

_SHARED: Final = (*TABLES, "setup", "store")
_NO_CATALOGUES: Final = "export const CATALOGUES = {};\n"
_IMPORT: Final = re.compile(r'(?m)^(import|export) \{([^}]*)\} from "(\.[^"]+|poker10[^"]*)";$')
_EXPORT: Final = re.compile(r"(?m)^export (?=(?:async function|function\*?|class|const) (\w+))")


def _resolve(specifier: str, importer: Path) -> Path:
    """The file that an import names: one beside the importer, or one that the package exports."""
    if specifier.startswith("."):
        return (importer.parent / specifier).resolve()
    exports = json.loads((PACKAGE / "package.json").read_text("utf-8"))["exports"]
    return PACKAGE.joinpath(exports[specifier.replace("poker10", ".", 1)]["default"]).resolve()


def bundle(entry: Path) -> str:
    """An expression whose value is a module's exports. Each module keeps its own scope.

    The package's own phrases are left out: a page gives ``Words`` the catalogue of its language.

    :raises ValueError: for any import or export but ``{ … } from`` and a declaration.
    """
    places: dict[Path, int] = {}
    bodies: list[str] = []

    def add(path: Path) -> int:
        passed_on: list[str] = []

        def bind(match: re.Match[str]) -> str:
            place = add(_resolve(match[3], path))
            if match[1] == "export":
                passed_on.extend(re.findall(r"(\w+)\s*(?:,|$)", match[2]))
            return f"const {{{match[2].replace(' as ', ': ')}}} = module{place};"

        if path not in places:
            text = _NO_CATALOGUES if path == CATALOGUES else path.read_text("utf-8")
            source = _IMPORT.sub(bind, text)
            exports = ", ".join(passed_on + _EXPORT.findall(source))
            source = _EXPORT.sub("", source)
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
    catalogue = {name: say.phrases(name) for name in (*_SHARED, *tables)}
    text = f"{bundle(ROOT / entry)}.start({json.dumps(catalogue, ensure_ascii=False)});\n"
    return assets.publish(f"{Path(entry).stem}.js", text)


def page(say: Language, entry: str, *tables: str) -> str:
    """The tag that runs :func:`script` once the page has been read."""
    return f'<script src="{script(say, entry, *tables)}" defer></script>'


def style(path: str) -> str:
    """The tag that loads a style sheet of the repository."""
    address = assets.publish(Path(path).name, (ROOT / path).read_bytes())
    return f'<link rel="stylesheet" href="{address}">'
