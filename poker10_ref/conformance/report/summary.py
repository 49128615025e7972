"""A run as text for people. Its lines may hold any character that an adapter wrote."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref.conformance.run.matching import show
from poker10_ref.conformance.run.results import UNEXPECTED_PASS, Results
from poker10_ref.conformance.run.runner import Mismatch

_SHOWN: Final = 16


def _plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def not_started(results: Results) -> Iterator[str]:
    """What may explain an adapter that could not be started."""
    yield from _stderr(results.start_errors or "")
    yield from (f"Hint: {hint}" for hint in results.hints)


def lines(results: Results) -> Iterator[str]:
    """The rules one by one, a paragraph for each cause of failure, and the verdict."""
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
    yield f"Suites passed in full: {', '.join(results.suites_passed) or 'none'}"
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
        yield f"No rule is named: see the case, and any hints below ({count})"
    else:
        rule, house_rules = specification.rules()[id], specification.house_rules()
        yield f"{id}: {rule['title']} ({count})"
        texts = [rule["text"]]
        for name, value in example.case.needs.items():
            texts.append(f"With {name}={value}: {house_rules[name]['values'][value]}")
        for text in texts:
            yield from textwrap.wrap(text, 96, initial_indent="  | ", subsequent_indent="  | ")
    short = results.diagnosis.shrunk.get(example, example)
    *before, last = short.steps
    if short is example:
        changes = [step for step in before if step["send"]["op"] in ("new", "act", "load")]
        before = changes[-1:] if last["send"]["op"] in ("view", "save") else []
    yield f"  Case {example.case.id}, {results.place(example)}"
    if len(before) > _SHOWN:
        yield f"    after {len(before) - _SHOWN:,} requests, which --json lists"
    for step in before[-_SHOWN:]:
        yield f"    after {show(step['send'])}{' (refused)' if 'refused' in step else ''}"
    yield f"    sent  {show(last['send'])}"
    yield f"    {short.problem}"
    yield from _stderr(example.stderr)
    yield f"  Rerun: {results.rerun(example)}"


def _stderr(text: str) -> Iterator[str]:
    if text.strip():
        yield "  Its last standard error:"
        yield from (f"    > {line.rstrip()[-300:]}" for line in text.rstrip().split("\n")[-12:])
