"""Builds the site with nothing installed but the docs extra, at its declared lowest versions."""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from tools.layout import ROOT


def lowest() -> list[str]:
    """Each requirement of the extra, pinned to its lower bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = project["optional-dependencies"]["docs"]
    if unbounded := [one for one in wanted if ">=" not in one]:
        sys.exit(f"The docs extra declares no lowest version of {', '.join(unbounded)}")
    return [one.replace(">=", "==") for one in wanted]


def main() -> int:
    """The exit status of the installation, or else of the build."""
    pins = lowest()
    print("Building the site with", *pins, flush=True)
    with tempfile.TemporaryDirectory() as home:
        venv.create(home, symlinks=True)
        python = Path(home, "bin", "python")
        install = [sys.executable, "-m", "pip", "--python", str(python), "install", "--quiet"]
        build = [str(python), "-m", "tools.site", f"{home}/site"]
        return subprocess.call([*install, "--no-compile", *pins]) or subprocess.call(
            build, cwd=ROOT, stdout=subprocess.DEVNULL
        )


if __name__ == "__main__":
    sys.exit(main())
