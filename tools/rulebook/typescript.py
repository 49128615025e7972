"""The TypeScript reference: ``python -m tools.rulebook.typescript`` renews it.

TypeDoc writes a file for each export of the package's declarations, and this joins them in a page.
"""

import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Final

from tools.javascript import PACKAGE
from tools.rulebook.language import DOCS

PAGE: Final = DOCS / "typescript-api.md"
_HEAD: Final = """<!-- Generated from the package's declarations by `make javascript`. -->
# TypeScript reference

Each export of the npm package, under its module. The [guide](typescript.md) shows them at work."""


def _entry(file: Path) -> str:
    """An export under a label of its own. Its members are the only headings that it keeps."""
    _module, kind, name = file.stem.split(".")
    text = file.read_text("utf-8").partition("\n")[2]
    for pattern, replacement in (
        (r"^(\*\*\*|#+ (Constructors?|Accessors|Methods|Get Signature))$|<a id.*?</a> ", ""),
        (r"^#+ (Overrides|Inherited from)\n\n.+", ""),
        (r"^(?!### [a-z])#+ (.+)", r"**\1**"),
        (r"^\*\*(Type Parameters|Parameters|Properties)\*\*\n\n(?=\|)", ""),
        (r"^(\*\*Returns\*\*)\n\n(?!```)", r"\1 "),
        (r"^### (\w+).*", rf"({kind}-{name}-\1)=\n#### `{name}.\1`"),
        (r"\]\(\w+\.(\w+)\.(\w+)\.md[^)]*\)", r"](#\1-\2)"),
        (r" +$", ""),
        (r"\n{3,}", "\n\n"),
    ):
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return f"({kind}-{name})=\n### `{name}`\n\n{text.strip()}"


def reference() -> str:
    """The page."""
    exports = json.loads((PACKAGE / "package.json").read_text("utf-8"))["exports"]
    modules = {name: PACKAGE / one["types"] for name, one in exports.items() if "types" in one}
    parts = [_HEAD]
    with tempfile.TemporaryDirectory() as out:
        typedoc = DOCS / "node_modules" / ".bin" / "typedoc"
        subprocess.run([typedoc, "--out", out, *modules.values()], cwd=DOCS, check=True)
        for name, types in modules.items():
            parts.append(f"## `poker10{name[1:]}`")
            parts += map(_entry, sorted(Path(out).glob(f"{types.name.split('.')[0]}.*.*.md")))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
