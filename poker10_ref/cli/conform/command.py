"""One run of ``poker10 conform``: run the cases, fuzz, diagnose, and report."""

import argparse
import contextlib
import itertools
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from poker10_ref.cli.conform import selection as conform_select
from poker10_ref.cli.conform import text as conform_text
from poker10_ref.cli.conform.text import Progress
from poker10_ref.cli.failure import about
from poker10_ref.cli.terminal import plain
from poker10_ref.conformance import cases
from poker10_ref.conformance.cases import Case, kit
from poker10_ref.conformance.diagnosis import diagnose
from poker10_ref.conformance.diagnosis.lab import Lab
from poker10_ref.conformance.report import files as reports
from poker10_ref.conformance.run import fuzz, results
from poker10_ref.conformance.run.greeting import Greeting
from poker10_ref.conformance.run.results import Results
from poker10_ref.conformance.run.runner import Launch, NotGreeted, Runner


def conform(arguments: argparse.Namespace) -> int:
    """Run the command, and return its exit status."""
    available = conform_select.available(arguments.vectors)
    selected = conform_select.selected(available, arguments)
    if arguments.list:
        for case in selected:
            print(f"{plain(case.id)}\t{' '.join(case.rules)}")
        return 0
    known = conform_select.known_failures(arguments.known_failures, available)
    found = Results(
        kit.identity(None if arguments.vectors is None else available),
        arguments.command,
        options=_flags(arguments, "timeout", "startup_timeout", "vectors"),
        selection=_flags(arguments, "case", "rule", "known_failures", "fuzz", "seed"),
        own_vectors=arguments.vectors is not None,
    )
    ids = {case.id for case in selected}
    found.skipped += [(case, results.FILTERED) for case in available if case.id not in ids]
    with _trace(arguments.trace) as trace:
        status = _test(arguments, deque(selected), known, found, trace)
    try:
        _write(arguments.json, lambda: reports.json_report(found))
        _write(arguments.junit, lambda: reports.junit_report(found))
        if not found.cut_short:  # Half a list must not replace a whole one.
            _write(arguments.write_known_failures, lambda: reports.known_failures(found, known))
    finally:
        if status != 3:
            conform_text.summary(found)
    return status or int(found.verdict == "nonconformant")


def _test(
    arguments: argparse.Namespace,
    waiting: deque[Case],
    known: set[str],
    found: Results,
    trace: Callable[[bytes], object] | None,
) -> int | None:
    """Fill in the results. Return an exit status if they do not settle it."""
    timeout = arguments.timeout or 5.0
    launch = Launch(
        arguments.command or _reference(), timeout, arguments.startup_timeout or 10 + 2 * timeout
    )
    progress, status, diagnosed = Progress(), None, False
    runner = Runner(launch, trace, progress.step)
    found.start_hints = runner.hints
    try:
        with _signals_interrupt(), contextlib.closing(progress), contextlib.closing(runner):
            progress.show("Starting the adapter")
            greeting = found.greeting = runner.start()
            if not any(map(greeting.claims, waiting)):
                found.cut_short, status = "the adapter claims none of the selected cases", 2
            to_the_end = arguments.write_known_failures is not None
            _run(runner, greeting, waiting, known, found, to_the_end, progress)
            if arguments.fuzz and not (runner.gave_up or status):
                _fuzz(runner, greeting, arguments.fuzz, arguments.seed or 0, found, progress)
            found.cut_short = found.cut_short or runner.gave_up
            runner.close(politely=True)
            lab = Lab(launch, greeting, lambda n: progress.show(f"Finding the cause: probe {n}"))
            found.diagnosis, diagnosed = diagnose(found.mismatches, lab), True
    except NotGreeted as error:
        found.cut_short, status = f"the adapter could not be started: {error}", 3
        conform_text.not_started(found, error.stderr)
    except KeyboardInterrupt:
        found.cut_short, status = "interrupted", 130
    if not diagnosed:
        found.diagnosis = diagnose(found.mismatches, None)
    found.skipped += [(case, results.NOT_RUN) for case in waiting]
    return status


def _flags(arguments: argparse.Namespace, *names: str) -> list[str]:
    """These options as they would be typed, if they were given."""
    words = []
    for name in names:
        given = getattr(arguments, name)
        for value in given if isinstance(given, list) else [given]:
            words += [] if value is None else [f"--{name.replace('_', '-')}", str(value)]
    return words


def _reference() -> list[str]:
    """This very package's adapter, whether or not the package is installed."""
    root = str(Path(__file__).resolve().parents[3])
    code = f"import sys; sys.path.insert(0, {root!a}); from poker10_ref.cli import main; main()"
    return [sys.executable, "-P", "-c", code, "adapter"]


@contextlib.contextmanager
def _trace(path: str | None) -> Iterator[Callable[[bytes], object] | None]:
    """Unbuffered, so that the request on which an adapter hangs can be read while it does."""
    if path is None:
        yield None
        return
    with about(path):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        with open(path, "wb", buffering=0) as file:
            yield file.write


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
    runner: Runner,
    greeting: Greeting,
    waiting: deque[Case],
    known: set[str],
    found: Results,
    to_the_end: bool,
    progress: Progress,
) -> None:
    """With ``to_the_end``, neither crashes nor failures keep a case from being run."""
    total = len(waiting)
    while waiting and not runner.gave_up:
        case, started = waiting[0], time.monotonic()
        progress.show(f"Case {total - len(waiting) + 1:,} of {total:,}, {found.failed:,} failed")
        if not greeting.claims(case):
            found.skipped.append((case, results.UNCLAIMED))
        elif case.is_long and found.mismatches and not to_the_end:
            found.skipped.append((case, results.PUT_OFF))
        else:
            mismatch = runner.run(case, may_break=to_the_end or case.id in known)
            found.seconds[case.id] = time.monotonic() - started
            if mismatch is None:
                (found.unexpected_passes if case.id in known else found.passed).append(case)
            elif case.id in known:
                found.skipped.append((case, results.KNOWN))
            else:
                found.mismatches.append(mismatch)
        waiting.popleft()


def _fuzz(
    runner: Runner, greeting: Greeting, games: int, seed: int, found: Results, progress: Progress
) -> None:
    fuzzed = found.fuzzed = {"seed": seed, "agreed": 0, "saved": None}
    for number in range(games):
        progress.show(f"Fuzzing: {number:,} of {games:,} games agreed")
        if mismatch := next(
            filter(None, map(runner.run, fuzz.cases(greeting, seed, number))), None
        ):
            break
        fuzzed["agreed"] = number + 1
    else:
        return
    mismatch = fuzz.shrunk(runner, mismatch, f"fuzz/seed{seed}")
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
            fuzzed["saved"] = found.saved[mismatch.case.id] = path
        return


def _write(path: str | None, content: Callable[[], bytes]) -> None:
    if path is not None:
        with about(path):
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_bytes(content())
