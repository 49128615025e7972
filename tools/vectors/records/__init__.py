"""The records suite. Each file of ``released/`` was written by the release that it names."""

from tools.vectors.records import faults, illegal, syntax, valid, writers
from tools.vectors.records.script import RecordScript


def scripts() -> list[RecordScript]:
    parts = valid, writers, syntax, faults, illegal
    return [script for part in parts for script in part.scripts()]
