"""Each Python session and each command that the docs show with its output, run as shown."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT, environment, posix_only, program

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/fr/*.md"))]
PYTHON = shlex.quote(sys.executable)
PRELUDE = f"""
python() {{ {PYTHON} "$@"; }}
python3() {{ python "$@"; }}
poker10() {{ python -m poker10_ref "$@"; }}
"""


def blocks(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```$", page.read_text(encoding="utf-8"))


def pages_with(kind):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, kind)], ids=lambda p: p.name
    )


def test_no_python_is_shown_in_a_block_that_is_not_run():
    assert [page.name for page in PAGES if blocks(page, "(?:py|python3?)")] == []


@pages_with("pycon")
def test_python_sessions(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(blocks(page, "pycon"))
    session = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, attempted) == (0, source.count(">>> "))


@posix_only
@pages_with("console")
def test_commands(page, tmp_path):
    for folder in ("docs/examples", "ports/javascript"):
        shutil.copytree(ROOT / folder, tmp_path, dirs_exist_ok=True)
    for shown in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        command, _, expected = shown.partition("\n")
        if " node " in command:
            program("node")
        done = subprocess.run(
            PRELUDE + command, shell=True, cwd=tmp_path, env=environment(), capture_output=True
        )
        got = done.stdout.decode()
        assert doctest.OutputChecker().check_output(expected, got, doctest.ELLIPSIS), got
        assert done.returncode == int("nonconformant" in expected), done.stderr
