"""From the flags of ``poker10 conform`` to a run, and from its results to files and text."""

import argparse
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Final

from poker10_ref._json import files
from poker10_ref._strings import plain
from poker10_ref.cli import signals
from poker10_ref.cli.conform import outputs, selection
from poker10_ref.cli.failure import about
from poker10_ref.cli.terminal import complain
from poker10_ref.conformance.cases import kit
from poker10_ref.conformance.report import files as reports
from poker10_ref.conformance.report import known, summary
from poker10_ref.conformance.run import results
from poker10_ref.conformance.run.loop import Run
from poker10_ref.conformance.run.runner import Launch

_STATUS: Final[dict[str | None, int]] = {results.NONE_CLAIMED: 2, results.INTERRUPTED: 130}


def conform(arguments: argparse.Namespace) -> int:
    """Run the command, and return its exit status."""
    among = selection.available(arguments.vectors)
    selected = selection.selected(among, arguments)
    if arguments.list:
        for case in selected:
            print(f"{plain(case.id)}\t{' '.join(case.rules)}")
        return 0
    with about(path := arguments.known_failures):
        listed = b"" if path is None else files.read_bytes(path)
        failing = known.read(listed, among)
    outputs.check(arguments, among)
    ids, renew = {case.id for case in selected}, arguments.write_known_failures
    found = results.Results(
        kit.identity(None if arguments.vectors is None else among),
        arguments.command,
        options=_flags(arguments, "timeout", "startup_timeout", "vectors"),
        selection=_flags(arguments, "case", "rule", "known_failures", "fuzz", "seed"),
        own_vectors=arguments.vectors is not None,
        skipped=[(case, results.FILTERED) for case in among if case.id not in ids],
    )
    timeout, progress = arguments.timeout or 5.0, _Progress()
    command = arguments.command or _reference()
    launch = Launch(command, timeout, arguments.startup_timeout or 10 + 2 * timeout)
    games, seed = arguments.fuzz or 0, arguments.seed or 0
    run = Run(launch, selected, failing, renew is not None, games, seed, found, progress.show)
    with outputs.trace(arguments.trace) as trace:
        with signals.as_interrupts(), closing(progress):
            run.start(trace)
        try:
            outputs.write(arguments.json, lambda: reports.json_report(found))
            outputs.write(arguments.junit, lambda: reports.junit_report(found))
            if not found.cut_short:  # Half a list must not replace a whole one.
                outputs.write(
                    renew,
                    lambda: known.renewed(outputs.held_by(renew) or listed, among, found, failing),
                )
        finally:
            status = _tell(found, arguments.require)
    return status


def _tell(found: results.Results, required: str | None) -> int:
    """Text from an adapter is shown, never obeyed."""
    if found.greeting is None and found.start_errors is not None:
        complain(str(found.cut_short))
        for line in summary.not_started(found):
            print(plain(line), file=sys.stderr)
        return 3
    for line in summary.lines(found):
        print(plain(line))
    if is_short := required and found.verdict == "partial":
        complain(f"the verdict is partial, and --require asks for {required}")
    return _STATUS.get(found.cut_short, 1 if is_short or found.verdict == "nonconformant" else 0)


def _flags(arguments: argparse.Namespace, *names: str) -> list[str]:
    """These options as they would be typed, if they were given."""
    words = []
    for name in names:
        given = getattr(arguments, name)
        for value in given if isinstance(given, list) else [given]:
            words += [] if value is None else [f"--{name.replace('_', '-')}", str(value)]
    return words


def _reference() -> list[str]:
    """This very package's adapter, whether it is installed, zipped or built into a program."""
    if getattr(sys, "frozen", False):
        return [sys.executable, "adapter"]
    root = str(Path(__file__).resolve().parents[3])
    code = f"import sys; sys.path.insert(0, {root!a}); from poker10_ref.cli import main; main()"
    return [sys.executable, "-P", "-c", code, "adapter"]


class _Progress:
    """One line on standard error, written over again, if that is a terminal."""

    def __init__(self) -> None:
        self._on, self._next, self._width = sys.stderr is not None and sys.stderr.isatty(), 0.0, 0

    def show(self, text: str) -> None:
        if self._on and (now := time.monotonic()) >= self._next:
            text = plain(text)[: shutil.get_terminal_size().columns - 1]
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
            self._next, self._width = now + 0.1, len(text)

    def close(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
