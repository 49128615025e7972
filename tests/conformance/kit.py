"""Running ``poker10 conform`` as an author would."""

import contextlib
import io
import json
import shutil
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from poker10_ref.cli import main
from poker10_ref.conformance.cases import kit
from tests.helpers import ROOT, environment, program

PORT = ROOT / "ports" / "javascript"
PATCHED = [
    "adapter.mjs",
    *(f"src/{name}.mjs" for name in ("engine", "ranking", "standing", "game", "record")),
]
IN_SCOPE = """import * as ranking from "./src/ranking.mjs";
import * as standing from "./src/standing.mjs";
Object.assign(globalThis, ranking, standing, { Game });
"""
"""Lets an edit in any file use the rules' functions, and keep state on ``Game``."""
FEW = ("--case", "ranking/tie/high/suits-*")
"""Six cases of two requests each."""
every_case = cache(kit.every_case)


def faulty(fault, argument=None):
    extra = [] if argument is None else [json.dumps(argument, default=str).strip('"')]
    return [sys.executable, str(Path(__file__).with_name("faulty.py")), fault, *extra]


def patched(*edits):
    """The port's sources, with each old text, which is there once, replaced."""
    sources = {name: (PORT / name).read_text("utf-8") for name in PATCHED}
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert sum(source.count(old) for source in sources.values()) == 1, old
        sources = {name: source.replace(old, new) for name, source in sources.items()}
    return sources


def patched_port(folder, *edits):
    """The command of a copy of the JavaScript port's adapter, with these edits."""
    shutil.copytree(PORT, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("types"))
    sources = patched(*edits)
    sources["adapter.mjs"] = IN_SCOPE + sources["adapter.mjs"]
    for name, source in sources.items():
        (folder / name).write_text(source, encoding="utf-8")
    return [program("node"), str(folder / "adapter.mjs")]


def conform(folder, command, *flags):
    """The command's status, output and JSON report. It runs here, so that cases are read once."""
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    words = ["conform", "--json", report, *flags, *(["--", *command] if command else [])]
    with (
        contextlib.chdir(folder),
        mock.patch.dict("os.environ", environment()),
        mock.patch.object(kit, "every_case", every_case),
        contextlib.redirect_stdout(io.StringIO()) as stdout,
        contextlib.redirect_stderr(io.StringIO()) as stderr,
    ):
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit:
            status = exit.code
    return SimpleNamespace(
        returncode=status,
        stdout=stdout.getvalue(),
        stderr=stderr.getvalue(),
        report=json.loads(report.read_bytes()) if report.exists() else None,
    )
