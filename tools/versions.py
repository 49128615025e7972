"""Tries the other versions that are promised. Its argument is ``pythons`` or ``lowest``."""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from tools.layout import ROOT

_ASK = "import sys, ensurepip; print(*sys.version_info[:2])"


def _environment(python: Path | str, folder: str, *wanted: str) -> str:
    """The interpreter of a new virtual environment under this folder, with only these installed."""
    home = tempfile.mkdtemp(dir=folder)
    subprocess.run([python, "-m", "venv", "--without-pip", home], check=True)
    pip = [sys.executable, "-m", "pip", "--python", inside := f"{home}/bin/python", "install"]
    subprocess.run([*pip, "--quiet", "--no-compile", *wanted], check=True)
    return inside


def _other_pythons() -> dict[tuple[int, ...], Path]:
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


def pythons(folder: str) -> int:
    """1 if the unit tests fail on another Python, from 3.11 up, on PATH or under pyenv."""
    wanted, runs = ["-c", "requirements/constraints.txt", "-r", "requirements/unit.txt"], {}
    tests = ["-m", "pytest", "-q", "-m", "unit", *ROOT.glob("tests/test_*.py"), "poker10_ref"]
    for version, python in sorted(_other_pythons().items()):
        command = [_environment(python, folder, *wanted), *map(str, tests)]
        runs[version] = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    for (major, minor), run in runs.items():
        print(f"Python {major}.{minor}:\n{run.communicate()[0]}")
    if not runs:
        print("There is no other Python here.")
    return int(any(run.returncode for run in runs.values()))


def lowest(folder: str) -> int:
    """0 if the site builds on the docs extra's lower bounds, and pydantic 2.6 passes its tests."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = project["optional-dependencies"]["docs"]
    if unbounded := [one for one in wanted if ">=" not in one]:
        sys.exit(f"The docs extra declares no lowest version of {', '.join(unbounded)}")

    def run(pins: list[str], *module: str) -> int:
        print("Running", module[0], "with", *pins, flush=True)
        return subprocess.call([_environment(sys.executable, folder, *pins), "-m", *module])

    docs = [one.replace(">=", "==") for one in wanted]
    pydantic = "pydantic==2.6.0 fastapi==0.110.0 httpx==0.27.2 pytest jsonschema hypothesis".split()
    # Its OpenAPI has other names.
    tests = "-q", "tests/library/test_pydantic.py", "-k", "not openapi"
    return run(docs, "tools.site", f"{folder}/site") or run(pydantic, "pytest", *tests)


if __name__ == "__main__":
    os.chdir(ROOT)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit({"pythons": pythons, "lowest": lowest}[sys.argv[1]](scratch))
