"""One run of ``poker10 conform``: choose the cases, run them, fuzz, and report."""

import argparse
import contextlib
import importlib.util
import itertools
import signal
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from poker10_ref import _specification as specification
from poker10_ref._json import files
from poker10_ref._json import text as jsontext
from poker10_ref._json.shapes import quote
from poker10_ref.cli import conform_text
from poker10_ref.cli.failure import Failure, about
from poker10_ref.cli.terminal import plain
from poker10_ref.conformance import cases, results
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.results import Results
from poker10_ref.conformance.runner import Greeting, NotGreeted, Runner


def conform(arguments: argparse.Namespace) -> int:
    """Run the command, and return its exit status."""
    found = Results(arguments.command)
    available = _available(arguments.vectors, found)
    waiting = deque(_selected(available, arguments, found))
    if arguments.list:
        for case in waiting:
            print(f"{plain(case.id)}\t{' '.join(case.rules)}")
        return 0
    known = _known_failures(arguments.known_failures, available)
    if arguments.fuzz and not all(map(importlib.util.find_spec, ("hypothesis", "tqdm"))):
        raise Failure(
            "--fuzz needs the fuzz extra, poker10-ref[fuzz]: "
            "run pip install '.[fuzz]' in its folder, or pip install hypothesis tqdm"
        )
    startup_timeout = arguments.startup_timeout or 10 + 2 * arguments.timeout
    runner = Runner(arguments.command or _reference(), arguments.timeout, startup_timeout)
    status = None
    try:
        with _signals_interrupt():
            found.greeting = runner.start()
            if not any(map(found.greeting.claims, waiting)):
                found.cut_short, status = "the adapter claims none of the selected cases", 2
            _run(runner, found.greeting, waiting, known, found)
            if arguments.fuzz and not (runner.gave_up or status):
                _fuzz(runner, found.greeting, arguments.fuzz, arguments.seed, found)
            found.cut_short = found.cut_short or runner.gave_up
            runner.close(politely=True)
    except NotGreeted as error:
        found.cut_short, status = f"the adapter could not be started: {error}", 3
        conform_text.not_started(found.cut_short, error.stderr)
    except KeyboardInterrupt:
        found.cut_short, status = "interrupted", 130
    finally:
        runner.close()
    found.skipped += [(case, results.NOT_RUN) for case in waiting]
    try:
        _write_reports(arguments, found)
    finally:
        if status != 3:
            conform_text.summary(found)
    return status or int(found.verdict == "nonconformant")


def _reference() -> list[str]:
    """This very package's adapter, whether or not the package is installed."""
    root = str(Path(__file__).resolve().parents[2])
    code = f"import sys; sys.path.insert(0, {root!a}); from poker10_ref.cli import main; main()"
    return [sys.executable, "-P", "-c", code, "adapter"]


def _available(vectors: str | None, found: Results) -> list[Case]:
    if vectors is None:
        return cases.shipped()
    available = []
    for path in (
        sorted(Path(vectors).rglob("*.jsonl")) if Path(vectors).is_dir() else [Path(vectors)]
    ):
        with about(str(path)):
            for case in cases.load(path):
                if case.id in found.files:
                    raise Failure(f"{path}: there are two cases called {quote(case.id)}")
                found.files[case.id] = str(path)
                available.append(case)
    return available


def _selected(available: list[Case], arguments: argparse.Namespace, found: Results) -> list[Case]:
    for rule in arguments.rule:
        if rule not in specification.rules():
            raise Failure(
                f"unknown rule {quote(rule)}: expected {', '.join(specification.rules())}"
            )
    for pattern in arguments.case:
        if not any(case.matches(pattern) for case in available):
            raise Failure(f"no case matches {quote(pattern)}: --list shows their ids")
    selected = []
    for case in available:
        by_id = not arguments.case or any(map(case.matches, arguments.case))
        if by_id and (not arguments.rule or set(arguments.rule) & set(case.rules)):
            selected.append(case)
        else:
            found.skipped.append((case, results.FILTERED))
    if not selected:
        raise Failure("no case is selected")
    return selected


def _known_failures(path: str | None, available: list[Case]) -> set[str]:
    if path is None:
        return set()
    with about(path):
        lines = jsontext.decode(files.read_bytes(path)).splitlines()
    ids, known = {case.id for case in available}, set()
    for number, line in enumerate(lines, 1):
        if entry := line.partition("#")[0].strip():
            listed = {entry} & ids or {case.id for case in available if case.matches(entry)}
            if not listed:
                raise Failure(f"{path}: line {number}: no case matches {quote(entry)}")
            known |= listed
    return known


@contextlib.contextmanager
def _signals_interrupt() -> Iterator[None]:
    """The adapter is in a session of its own, so the runner must live to end it."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def _run(
    runner: Runner, greeting: Greeting, waiting: deque[Case], known: set[str], found: Results
) -> None:
    while waiting and not runner.gave_up:
        case = waiting[0]
        if not greeting.claims(case):
            found.skipped.append((case, results.UNCLAIMED))
        elif (mismatch := runner.run(case)) is None:
            (found.unexpected_passes if case.id in known else found.passed).append(case)
        elif case.id in known:
            found.skipped.append((case, results.KNOWN))
        else:
            found.mismatches.append(mismatch)
        waiting.popleft()


def _fuzz(runner: Runner, greeting: Greeting, games: int, seed: int, found: Results) -> None:
    from poker10_ref.conformance.fuzz import fuzz

    agreed, mismatch = fuzz(runner, greeting, games, seed)
    found.fuzzed = {"seed": seed, "agreed": agreed, "saved": None}
    if mismatch is None:
        return
    found.mismatches.append(mismatch)
    for attempt in itertools.count(1):  # An earlier find is never written over.
        path = f"poker10-fuzz-{seed}{f'-{attempt}' if attempt > 1 else ''}.jsonl"
        try:
            with open(path, "xb") as file:
                file.write(cases.dump([mismatch.case]))
        except FileExistsError:
            continue
        except OSError as error:
            found.cut_short = f"{path} could not be saved: {error.strerror}"
        else:
            found.fuzzed["saved"] = found.files[mismatch.case.id] = path
        return


def _write_reports(arguments: argparse.Namespace, found: Results) -> None:
    for path, report in (
        (arguments.json, results.json_report),
        (arguments.junit, results.junit_report),
    ):
        if path is not None:
            with about(path):
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).write_bytes(report(found))
