"""Installed outside the checkout, with nothing else, every command works."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from poker10_ref import __version__
from poker10_ref import _specification as specification
from tests.helpers import ROOT, program

pytestmark = pytest.mark.slow
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
    "LANGUAGE": "en"
}


def run(*command, cwd, input=""):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, input=input, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def package(kind, folder):
    if kind == "git":
        if not (ROOT / ".git").exists():
            pytest.skip("this is not a git checkout")
        program("git")
        return f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "-o", folder, cwd=ROOT)
    return next(folder.iterdir())


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_every_command_works_once_installed(tmp_path, kind):
    source, home = package(kind, tmp_path / "dist"), tmp_path / "env"
    # Build with the pinned backend, so that the test needs no network.
    pip, wheels = (sys.executable, "-m", "pip"), tmp_path / "wheels"
    run(*pip, "wheel", "--no-index", "--no-build-isolation", "-w", wheels, source, cwd=tmp_path)
    venv.create(home)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    run(*pip, "--python", python, "install", "--no-index", *wheels.iterdir(), cwd=tmp_path)

    def poker10(*words, **options):
        return run(shutil.which("poker10", path=scripts), *words, cwd=tmp_path, **options)

    assert poker10("--version") == f"poker10 {__version__}\n"
    assert "second combination wins" in poker10("judge", "high", "A 9 7 Q", "J J 5 Q")
    assert "(end.pot" in poker10("rules", "pot", "--lang", "fr")
    poker10("play", "--humans", "0", "--bots", "expert", "--save", "game.json")
    assert json.loads(poker10("replay", "game.json", "--json"))["ended_by"] == "target"
    assert '"game"' in poker10("adapter", input='{"id":1,"op":"hello","protocol":1}\n')
    assert " 0 failed" in poker10("conform", "--rule", "end.pot")
    bare = subprocess.run(
        [python, "-m", "poker10_ref", "analyse"], cwd=home, env=CLEAN, capture_output=True
    )
    assert bare.returncode == 2 and b"pip install" in bare.stderr
    poker10("vectors", "kit")
    for path in specification.FOLDER.rglob("*"):
        assert kind == "git" or (tmp_path / "kit" / path.relative_to(specification.FOLDER)).exists()
    assert next(home.rglob("poker10_ref/py.typed"))
