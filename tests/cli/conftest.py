import io
from typing import NamedTuple

import pytest

from poker10_ref.cli import main
from tests.text.games import untypeset


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def english(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process. French comes back with plain spaces and apostrophes."""

    def run(*words, input=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(input))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *map(untypeset, capsys.readouterr()))

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"
