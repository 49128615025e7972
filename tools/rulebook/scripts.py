"""The modules of ``web/`` as classic scripts: a page opened from disk may load no module."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Final
from zlib import crc32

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


def publish_shared() -> None:
    """Add the script that ``conf.py`` gives to every page."""
    assets.publish("site.js", bundle('import "./web/site.mjs";'))


def _address(name: str, content: bytes) -> str:
    """It changes with the content, so that no cache can pair a new page with an old file."""
    return f"{assets.publish(name, content)}?v={crc32(content):08x}"


def page(say: Language, entry: str, *tables: str) -> str:
    """The tag that calls a module's ``start`` with the package's catalogue, and these tables."""
    phrases = json.dumps({name: say.phrases(name) for name in tables})
    source = f"""import {{ Words }} from "poker10/words"; import {{ start }} from "./{entry}";
        start({{ ...new Words("{say.code}").catalogue, ...{phrases} }});"""
    return f'<script src="{_address(f"{Path(entry).stem}.js", bundle(source))}" defer></script>'


def style(*paths: str) -> str:
    """The tag that loads these style sheets as one, which is named after the last."""
    sheet = bundle("".join(f'@import "./{path}";' for path in paths), "css")
    return f'<link rel="stylesheet" href="{_address(Path(paths[-1]).name, sheet)}">'
