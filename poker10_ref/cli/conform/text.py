"""What ``poker10 conform`` prints. Text from an adapter is shown, never obeyed."""

import json
import shutil
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Iterator

from poker10_ref import _specification as specification
from poker10_ref.cli.terminal import complain, plain
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.run.results import UNEXPECTED_PASS, Results
from poker10_ref.conformance.run.runner import Mismatch


class Progress:
    """One line on standard error, written over again, if that is a terminal."""

    def __init__(self) -> None:
        self._on, self._next = sys.stderr is not None and sys.stderr.isatty(), 0.0
        self._text, self._width = "", 0

    def show(self, text: str) -> None:
        self._text = text
        self._write(text)

    def step(self, case: Case, index: int) -> None:
        """Say how far a case that takes time has got."""
        self._write(f"{self._text}, step {index + 1:,} of {len(case.steps):,}")

    def close(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)

    def _write(self, text: str) -> None:
        if self._on and (now := time.monotonic()) >= self._next:
            text = text[: shutil.get_terminal_size().columns - 1]
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
            self._next, self._width = now + 0.1, len(text)


def _plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def not_started(results: Results, stderr: str) -> None:
    """Say why there is nothing to test."""
    complain(str(results.cut_short))
    for line in (*_stderr(stderr), *(f"Hint: {hint}" for hint in results.hints)):
        print(plain(line), file=sys.stderr)


def summary(results: Results) -> None:
    """The rules one by one, a paragraph for each cause of failure, and the verdict."""
    for line in _lines(results):
        print(plain(line))


def _lines(results: Results) -> Iterator[str]:
    if greeting := results.greeting:
        claimed = [f"{name}={v}" for name, values in greeting.house_rules.items() for v in values]
        yield f"{greeting.name} {greeting.version}, suites: {', '.join(greeting.suites)}"
        yield f"House rules: {', '.join(claimed) or 'none'}"
    yield "Kit {version}, cases {hash}".format(**results.kit)
    yield ""
    yield f"{'rule':<18}{'passed':>7}{'failed':>8}{'skipped':>9}"
    for rule, n in results.by_rule().items():
        mark = "ok" if n["passed"] else "untested"
        mark = "SUSPECT" if n["blamed"] else "unclear" if n["failed"] else mark
        yield f"{rule:<18}{n['passed']:>7}{n['failed']:>8}{n['skipped']:>9}  {mark}"
    for cause, mismatches in results.diagnosis.causes.items():
        yield ""
        yield from _paragraph(results, cause, mismatches)
    if passes := results.unexpected_passes:
        yield ""
        yield from (f"{case.id}: {UNEXPECTED_PASS}" for case in passes[:10])
        if len(passes) > 10:
            yield f"... and {len(passes) - 10:,} more, which --json lists."
    yield ""
    yield from (f"Diagnosis: {sentence}." for sentence in results.readings)
    yield from (f"Hint: {hint}" for hint in results.hints)
    if suspects := results.diagnosis.suspects:
        yield f"Suspects, likeliest first: {', '.join(suspects)}"
    if fuzzed := results.fuzzed:
        saved = f" The disagreement is saved in {fuzzed['saved']}." if fuzzed["saved"] else ""
        games = _plural(fuzzed["agreed"], "game")
        yield f"Fuzzing with seed {fuzzed['seed']}: {games} agreed.{saved}"
    if results.cut_short:
        yield f"The run was cut short: {results.cut_short}."
    reasons = Counter(reason for _, reason in results.skipped)
    why = f" ({', '.join(f'{n} {reason}' for reason, n in reasons.items())})" if reasons else ""
    counts = (
        f"{len(results.passed)} passed, {results.failed} failed, {len(results.skipped)} skipped"
    )
    yield f"{results.verdict}: {counts}{why}"


def _paragraph(results: Results, id: str | None, mismatches: list[Mismatch]) -> Iterator[str]:
    """One cause: the rule's text, and the case that shows it best."""
    example, count = mismatches[0], _plural(len(mismatches), "failed case")
    if id is None:
        yield f"No rule is to blame: see the hints below ({count})"
    else:
        rule, house_rules = specification.rules()[id], specification.house_rules()
        yield f"{id}: {rule['title']} ({count})"
        texts = [rule["text"]]
        for name, value in example.case.needs.items():
            texts.append(f"With {name}={value}: {house_rules[name]['values'][value]}")
        for text in texts:
            yield from textwrap.wrap(text, 96, initial_indent="  | ", subsequent_indent="  | ")
    requests = [step["send"] for step in example.steps]
    yield f"  Case {example.case.id}, step {example.index + 1}"
    if requests[-1]["op"] == "view":
        changes = [request for request in requests if request["op"] in ("new", "act")]
        yield f"    after {json.dumps(changes[-1])}"
    yield f"    sent  {json.dumps(requests[-1])}"
    yield f"    {example.problem}"
    yield from _stderr(example.stderr)
    yield f"  Rerun: {results.rerun(example)}"


def _stderr(text: str) -> Iterator[str]:
    if text.strip():
        yield "  Its last standard error:"
        yield from (f"    > {line.rstrip()[-300:]}" for line in text.rstrip().split("\n")[-12:])
