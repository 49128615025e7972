"""The modules of ``web/`` as classic scripts: a page opened from disk may load no module."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Final
from zlib import crc32

from poker10_ref import _specification
from tools.javascript import PACKAGE
from tools.layout import ROOT
from tools.rulebook import assets
from tools.rulebook.language import Language

_OPTIONS: Final = "--bundle --minify --charset=utf8 --target=safari15.4 --log-level=warning"


def bundle(source: str, loader: str = "js") -> bytes:
    """A script or a style sheet with all that it imports, from the repository's root."""
    if not (esbuild := shutil.which("esbuild", path=ROOT / "tests/javascript/node_modules/.bin")):
        raise FileNotFoundError("The site needs esbuild: run `npm ci --prefix tests/javascript`.")
    exports = json.loads((PACKAGE / "package.json").read_bytes())["exports"]
    modules = {name: to["default"] for name, to in exports.items() if isinstance(to, dict)}
    aliases = [f"--alias:poker10{name[1:]}={PACKAGE / path}" for name, path in modules.items()]
    command = [esbuild, *_OPTIONS.split(), f"--loader={loader}", *aliases]
    return subprocess.check_output(command, input=source.encode(), cwd=ROOT)


def _address(name: str, content: bytes) -> str:
    """It changes with the content, so that no cache can pair a new page with an old file."""
    return f"{assets.publish(name, content)}?v={crc32(content):08x}"


def page(say: Language, entry: str, *tables: str) -> str:
    """The tag that calls a module's ``start`` with the package's catalogue, and these tables."""
    phrases = json.dumps({name: say.phrases(name) for name in tables})
    source = f"""import {{ Words }} from "poker10/words"; import {{ start }} from "./{entry}";
        start({{ ...new Words("{say.code}").catalogue, ...{phrases} }});"""
    return f'<script src="{_address(f"{Path(entry).stem}.js", bundle(source))}" defer></script>'


def _game(say: Language, root: str, name: str, sheet: str, words: str, *more: str) -> Iterator[str]:
    """The element that a module of ``web/`` draws in, with its style sheets and its script."""
    imports = "".join(f'@import "./web/{one}.css";' for one in ("settings", sheet, name))
    yield (
        f"<div {root}><noscript><p>{say(f'{words}.no_script')}</p></noscript></div>"
        f'<link rel="stylesheet" href="{_address(f"{name}.css", bundle(imports, "css"))}">'
        + page(say, f"web/{name}.mjs", words, *more, "setup", "store", "table", "link", "stop")
    )


def pad(say: Language) -> Iterator[str]:
    """The score pad."""
    return _game(say, 'id="pad"', "score-pad", "seating", "pad", "seating", "site")


def practice(say: Language) -> Iterator[str]:
    """The practice table, which is told the rule that each house rule changes."""
    changes = json.dumps({name: one["rule"] for name, one in _specification.house_rules().items()})
    root = f"id='practice-table' data-changes='{changes}'"
    return _game(say, root, "practice", "table", "practice", "picture", "rule", "strategy")
