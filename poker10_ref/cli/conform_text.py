"""What ``poker10 conform`` prints. Text from an adapter is shown, never obeyed."""

import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator

from poker10_ref import _specification as specification
from poker10_ref.cli.terminal import complain, plain, plural
from poker10_ref.conformance.results import UNEXPECTED_PASS, Results
from poker10_ref.conformance.runner import Mismatch


def not_started(reason: str, stderr: str) -> None:
    """Say why there is nothing to test."""
    complain(reason)
    for line in _stderr(stderr):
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
    yield ""
    yield f"{'rule':<18}{'passed':>7}{'failed':>8}{'skipped':>9}"
    for rule, n in results.by_rule().items():
        mark = "ok" if n["passed"] else "untested"
        mark = "SUSPECT" if n["blamed"] else "unclear" if n["failed"] else mark
        yield f"{rule:<18}{n['passed']:>7}{n['failed']:>8}{n['skipped']:>9}  {mark}"
    for rule, mismatches in results.causes.items():
        yield ""
        yield from _paragraph(results, rule, mismatches)
    if passes := results.unexpected_passes:
        yield ""
        yield from (f"{case.id}: {UNEXPECTED_PASS}" for case in passes[:10])
        if len(passes) > 10:
            yield f"... and {len(passes) - 10:,} more, which --json lists."
    yield ""
    yield from (f"Diagnosis: {sentence}." for sentence in results.readings)
    if results.causes:
        yield f"Suspects, likeliest first: {', '.join(results.causes)}"
    if fuzzed := results.fuzzed:
        saved = f" The disagreement is saved in {fuzzed['saved']}." if fuzzed["saved"] else ""
        games = plural(fuzzed["agreed"], "game")
        yield f"Fuzzing with seed {fuzzed['seed']}: {games} agreed.{saved}"
    if results.cut_short:
        yield f"The run was cut short: {results.cut_short}."
    reasons = Counter(reason for _, reason in results.skipped)
    why = f" ({', '.join(f'{n} {reason}' for reason, n in reasons.items())})" if reasons else ""
    counts = (
        f"{len(results.passed)} passed, {results.failed} failed, {len(results.skipped)} skipped"
    )
    yield f"{results.verdict}: {counts}{why}"


def _paragraph(results: Results, id: str, mismatches: list[Mismatch]) -> Iterator[str]:
    """One cause: the rule's text, and the shortest case that shows it."""
    rule = specification.rules()[id]
    example = min(mismatches, key=lambda m: (len(m.case.needs), m.index, len(m.candidates)))
    yield f"{id}: {rule['title']} ({plural(len(mismatches), 'failed case')})"
    texts = [rule["text"]]
    for name, value in example.case.needs.items():
        texts.append(f"With {name}={value}: {specification.house_rules()[name]['values'][value]}")
    for text in texts:
        yield from textwrap.wrap(text, 96, initial_indent="  | ", subsequent_indent="  | ")
    requests = [step["send"] for step in example.case.steps[: example.index + 1]]
    yield f"  Case {example.case.id}, step {example.index + 1}"
    if requests[-1]["op"] == "view":
        changes = [request for request in requests if request["op"] in ("new", "act")]
        yield f"    after {json.dumps(changes[-1])}"
    yield f"    sent  {json.dumps(requests[-1])}"
    yield f"    {example.problem}"
    yield from _stderr(example.stderr)
    yield f"  Rerun: {results.rerun(example.case)}"


def _stderr(text: str) -> Iterator[str]:
    if text.strip():
        yield "  Its last standard error:"
        yield from (f"    > {line.rstrip()[-300:]}" for line in text.rstrip().split("\n")[-12:])
