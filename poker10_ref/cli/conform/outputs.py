"""Where ``poker10 conform`` writes: checked before the run, so that no other file is lost."""

import argparse
import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from poker10_ref._json import files
from poker10_ref.cli.failure import Failure, about
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.report import files as reports
from poker10_ref.conformance.report import known


def check(arguments: argparse.Namespace, among: Sequence[Case]) -> None:
    """Refuse a file that the run reads, that two flags name, or that is of another kind."""
    kinds: dict[str, tuple[str, Callable[[bytes], object]]] = {
        "write_known_failures": ("a list of known failures", partial(known.is_list, among=among)),
        "json": ("a JSON report of poker10", reports.is_json_report),
        "junit": ("a JUnit report of poker10", reports.is_junit_report),
        "trace": ("a trace of poker10", reports.is_trace),
    }
    inputs = [("the adapter's command", word) for word in arguments.command]
    inputs += [("--vectors", arguments.vectors), ("--known-failures", arguments.known_failures)]
    taken = {os.path.realpath(path): by for by, path in inputs[::-1] if os.path.exists(path or "")}
    for name, (kind, is_kind) in kinds.items():
        if (path := getattr(arguments, name)) is None:
            continue
        with about(path):
            if files.is_stream(path):
                continue
            flag, real = f"--{name.replace('_', '-')}", os.path.realpath(path)
            if taken.get(real) not in (None, flag.replace("write-", "")):
                raise Failure(f"{path}: {taken[real]} names it too, so {flag} may not replace it")
            taken[real] = flag
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            files.check_output(path, kind, is_kind)


def write(path: str | None, content: Callable[[], bytes]) -> None:
    """Replace a file in one step, if it was asked for."""
    if path is not None:
        with about(path):
            files.write(path, content())


def held_by(path: str) -> bytes:
    """What writing there would replace."""
    return files.read_bytes(path) if os.path.isfile(path) and not files.is_stream(path) else b""


@contextmanager
def trace(path: str | None) -> Iterator[Callable[[bytes], object] | None]:
    """A device or a pipe gets each line at once. A file gets them all when the run is over."""
    if path is None:
        yield None
    elif files.is_stream(path):
        with about(path), files.open_stream(path) as stream:
            yield stream.write
    else:
        lines = io.BytesIO()
        yield lines.write
        write(path, lines.getvalue)
