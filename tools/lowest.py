"""Tries the lowest versions that are promised: of the docs extra, and of pydantic."""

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


def run(pins: list[str], *module: str) -> int:
    """The exit status of installing only these, or else of the module. ``{}`` is a new folder."""
    print("Running", module[0], "with", *pins, flush=True)
    with tempfile.TemporaryDirectory() as home:
        venv.create(home, symlinks=True)
        python = Path(home, "bin", "python")
        install = [sys.executable, "-m", "pip", "--python", str(python), "install", "--quiet"]
        command = [str(python), "-m", *(word.format(home) for word in module)]
        installed = subprocess.call([*install, "--no-compile", *pins])
        return installed or subprocess.call(command, cwd=ROOT)


def main() -> int:
    """0 if the site builds, and pydantic's tests pass. Its OpenAPI has other names in 2.6."""
    pydantic = "pydantic==2.6.0 fastapi==0.110.0 httpx==0.27.2 pytest jsonschema hypothesis".split()
    tests = "-q", "tests/library/test_pydantic.py", "-k", "not openapi"
    return run(lowest(), "tools.site", "{}/site") or run(pydantic, "pytest", *tests)


if __name__ == "__main__":
    sys.exit(main())
