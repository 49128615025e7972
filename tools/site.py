"""Builds the rulebook in both languages, as one static site: ``python -m tools.site FOLDER``."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.layout import ROOT


def build(folder: Path) -> int:
    """Sphinx's exit status: any warning fails the build."""
    with tempfile.TemporaryDirectory() as cache:
        sphinx = [sys.executable, "-m", "sphinx", "-q", "-W", "-n", "-A", "bilingual=1"]
        builds = [
            subprocess.Popen(
                [
                    *sphinx,
                    f"-Dlanguage={code}",
                    "-d",
                    Path(cache, code),
                    ROOT / "docs",
                    folder / code,
                ]
            )
            for code in ("en", "fr")
        ]
        if status := max(abs(process.wait()) for process in builds):
            return status
    shutil.copyfile(ROOT / "docs" / "_templates" / "languages.html", folder / "index.html")
    print(f"Open {folder / 'index.html'}")
    return 0


if __name__ == "__main__":
    sys.exit(build(Path(sys.argv[1])))
