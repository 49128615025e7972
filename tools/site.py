"""Builds the rulebook in both languages, as one static site. Any warning fails the build."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from poker10_ref.text import LANGUAGES
from tools.layout import ROOT
from tools.rulebook import offline


def build(folder: Path, languages: Sequence[str] = LANGUAGES, only: Sequence[str] = ()) -> int:
    """Sphinx's exit status. A build of ``only`` some pages is a draft, which warnings pass."""
    sphinx = [sys.executable, "-m", "sphinx", "-q", "-A", "bilingual=1"]
    if only:
        pages = ",".join(f"{name}.md" for name in ("index", *only))
        sphinx += [f"-Dinclude_patterns={pages}", "-Dsuppress_warnings=toc,ref,myst.xref_missing"]
    else:
        sphinx += ["-W", "-n"]
    with tempfile.TemporaryDirectory() as cache:  # Sphinx cannot tell when a block is out of date.
        builds = [
            subprocess.Popen(
                [*sphinx, f"-Dlanguage={code}", f"-d{cache}/{code}", ROOT / "docs", folder / code]
            )
            for code in languages
        ]
        if status := max(abs(process.wait()) for process in builds):
            return status
    shutil.copyfile(ROOT / "docs" / "_templates" / "languages.html", folder / "index.html")
    offline.write(folder, languages)
    print(f"Open {folder / 'index.html'}")
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", choices=LANGUAGES, help="build one language")
    parser.add_argument("--only", nargs="+", default=(), metavar="PAGE", help="draft a few pages")
    given = parser.parse_args()
    sys.exit(build(given.folder, [given.lang] if given.lang else LANGUAGES, given.only))
