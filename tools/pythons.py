"""Runs the unit tests on every other Python, from 3.11 up, that is on PATH or under pyenv."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tools.layout import ROOT

_ASK = "import sys, ensurepip; print(*sys.version_info[:2])"


def others() -> dict[tuple[int, ...], Path]:
    """One working interpreter for each version but the one that is running."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    found: dict[tuple[int, ...], Path] = {}
    for folder in [*sorted(pyenv.glob("versions/*/bin")), *map(Path, os.get_exec_path())]:
        for path in sorted(folder.glob("python3.*")):
            if re.fullmatch(r"python3\.\d\d", path.name):
                answer = subprocess.run([path, "-c", _ASK], capture_output=True, text=True)
                version = tuple(map(int, answer.stdout.split()))
                if version >= (3, 11) and version != sys.version_info[:2]:
                    found.setdefault(version, path)
    return found


def start(version: tuple[int, ...], python: Path) -> subprocess.Popen[str]:
    """Set up an environment for that Python, and start the unit tests in it."""
    home = ROOT / f".venv{version[0]}.{version[1]}"
    subprocess.run([python, "-m", "venv", "--without-pip", home], check=True)
    inside = home / "bin" / "python"
    wanted = ["--no-compile", "-c", "requirements/constraints.txt", "-r", "requirements/unit.txt"]
    pip = [sys.executable, "-m", "pip", "--python", str(inside), "install", "--quiet"]
    subprocess.run([*pip, *wanted], cwd=ROOT, check=True)
    units = sorted(map(str, ROOT.glob("tests/test_*.py")))
    tests = [str(inside), "-m", "pytest", "-q", "-m", "unit", *units, "poker10_ref"]
    return subprocess.Popen(tests, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def main() -> int:
    """1 if the tests fail on any of them."""
    runs = {version: start(version, python) for version, python in sorted(others().items())}
    for (major, minor), run in runs.items():
        print(f"Python {major}.{minor}:\n{run.communicate()[0]}")
    if not runs:
        print("There is no other Python here.")
    return int(any(run.returncode for run in runs.values()))


if __name__ == "__main__":
    sys.exit(main())
