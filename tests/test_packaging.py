"""However it is packed, away from the checkout and with nothing else, every command works."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipapp
import zipfile

import pytest

from poker10_ref import __version__
from poker10_ref import _specification as specification
from poker10_ref.cli import COMMANDS
from tests.helpers import ROOT, program

pytestmark = pytest.mark.slow
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
    "LANGUAGE": "en"
}
BARE_PYTHON = sys.executable, "-S"  # Without site-packages.


def run(*command, cwd, input="", status=0, **env):
    done = subprocess.run(
        command, cwd=cwd, env=CLEAN | env, input=input, capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def built(kind, folder):
    run(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "-o", folder, cwd=ROOT)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return built("wheel", tmp_path_factory.mktemp("dist"))


def check_commands(*launcher, cwd, **env):
    def poker10(*words, **options):
        return run(*launcher, *words, cwd=cwd, **options, **env)

    assert poker10("--version") == f"poker10 {__version__}\n"
    assert set(COMMANDS) <= set(poker10("--help").split())  # This loads each of them.
    assert "second combination wins" in poker10("judge", "high", "A 9 7 Q", "J J 5 Q")
    assert "(end.pot" in poker10("rules", "pot", "--lang", "fr")
    assert "(duel.order" in poker10("rules", "wrong_phase")
    assert "(expert)" in poker10("play", "--humans", "0", "--save", "game.json")
    assert json.loads(poker10("replay", "game.json", "--json"))["ended_by"] == "target"
    assert "missing.json" in poker10("replay", "missing.json", status=2)
    assert '"game"' in poker10("adapter", input='{"id":1,"op":"hello","protocol":1}\n')
    assert " 0 failed" in poker10("conform", "--rule", "end.pot")
    assert "pip install" in poker10("analyse", status=2)


def check_export(*launcher, cwd):
    run(*launcher, "vectors", "kit", cwd=cwd)
    for path in filter(os.path.isfile, specification.FOLDER.rglob("*")):
        exported = cwd / "kit" / path.relative_to(specification.FOLDER)
        assert exported.read_bytes() == path.read_bytes()


@pytest.mark.parametrize("kind", ["sdist", "git"])
def test_installed(tmp_path, kind):
    if kind == "git" and not (program("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    source = f"git+{ROOT.as_uri()}" if kind == "git" else built(kind, tmp_path / "dist")
    # Build with the pinned backend, so that the test needs no network.
    pip, wheels = (sys.executable, "-m", "pip"), tmp_path / "wheels"
    run(*pip, "wheel", "--no-index", "--no-build-isolation", "-w", wheels, source, cwd=tmp_path)
    venv.create(home := tmp_path / "env")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    run(*pip, "--python", python, "install", "--no-index", *wheels.iterdir(), cwd=tmp_path)
    check_commands(shutil.which("poker10", path=scripts), cwd=tmp_path)
    assert next(home.rglob("poker10_ref/py.typed"))


def test_a_wheel_left_zipped(tmp_path, wheel):
    check_commands(*BARE_PYTHON, "-m", "poker10_ref", cwd=tmp_path, PYTHONPATH=str(wheel))


def test_a_zipapp_of_the_checkout(tmp_path):
    for folder in ("poker10_ref", "spec"):
        shutil.copytree(ROOT / folder, tmp_path / "app" / folder)
    app = tmp_path / "poker10.pyz"
    zipapp.create_archive(tmp_path / "app", app, main="poker10_ref.cli:main")
    check_commands(*BARE_PYTHON, app, cwd=tmp_path)
    check_export(*BARE_PYTHON, app, cwd=tmp_path)


def test_a_default_pyinstaller_build(tmp_path, wheel):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    # The extras are made to look absent, as in the environment of someone who did not ask for them.
    extras = [f"--exclude-module={name}" for name in ("numpy", "pydantic", "pydantic_core", "tqdm")]
    (tmp_path / "app.py").write_text("from poker10_ref.cli import main\nmain()\n")
    env = {"PYTHONPATH": str(site), "PYINSTALLER_CONFIG_DIR": str(tmp_path / "cache")}
    run(sys.executable, "-m", "PyInstaller", *extras, "app.py", cwd=tmp_path, **env)
    shutil.rmtree(site)
    check_commands(tmp_path / "dist" / "app" / "app", cwd=tmp_path)
