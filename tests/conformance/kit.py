"""Running ``poker10 conform`` as an author would."""

import json
import sys
from pathlib import Path

from tests.helpers import ROOT, poker10, program

PORT = ROOT / "ports" / "javascript"
FEW = ("--case", "ranking/tie/high/suits-*")
"""Six cases of two requests each."""


def faulty(fault, argument=None):
    extra = [] if argument is None else [json.dumps(argument, default=str).strip('"')]
    return [sys.executable, str(Path(__file__).with_name("faulty.py")), fault, *extra]


def patched_port(folder, old, new):
    """The JavaScript port, with one edit."""
    source = (PORT / "poker10.mjs").read_text(encoding="utf-8")
    assert source.count(old) == 1
    (folder / "poker10.mjs").write_text(source.replace(old, new), encoding="utf-8")
    (folder / "adapter.mjs").write_bytes((PORT / "adapter.mjs").read_bytes())
    return [program("node"), str(folder / "adapter.mjs")]


def conform(folder, command, *flags, **options):
    """The finished process, with its JSON report as ``report``."""
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    adapter = ["--", *command] if command else []
    result = poker10("conform", "--json", report, *flags, *adapter, cwd=folder, **options)
    result.report = json.loads(report.read_bytes()) if report.exists() else None
    return result
