"""The built wheel plays a game in Pyodide, under Node, with no network."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT, program

MODULES = ROOT / ".venv" / "node_modules"


@pytest.mark.slow
def test_the_example_plays_a_whole_game_in_french(tmp_path):
    node = program("node")
    if not (MODULES / "pyodide").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"pyodide is not in {MODULES}")
    shutil.copytree(MODULES, tmp_path / "node_modules")
    script = shutil.copy(ROOT / "docs" / "examples" / "pyodide_game.mjs", tmp_path)
    build = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    done = subprocess.run(
        [node, script, wheel.name], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (0, "")
    lines = done.stdout.splitlines()
    assert sum("annonce" in line for line in lines) >= 10  # Ten points take ten duels at least.
    assert "la partie" in lines[-1]
