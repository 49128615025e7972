"""The records suite. Each file of ``released/`` was written by the release that it names."""

from collections.abc import Iterator

from poker10_ref.conformance.cases.script import Script
from tools.vectors.records import invalid, valid, writers


def scripts() -> Iterator[Script]:
    for part in (valid, writers, invalid):
        yield from part.scripts()
