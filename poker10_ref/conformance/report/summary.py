"""A run as text for people. Its lines may hold any character that an adapter wrote."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.rewriting import kind
from poker10_ref.conformance.diagnosis import records
from poker10_ref.conformance.run.matching import show
from poker10_ref.conformance.run.results import UNEXPECTED_PASS, Results
from poker10_ref.conformance.run.runner import Mismatch

_SHOWN: Final = 16


def _plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def not_started(results: Results) -> Iterator[str]:
    """What may explain an adapter that could not be started."""
    yield from _stderr(results.start_errors)
    yield from (f"Hint: {hint}" for hint in results.hints)


def lines(results: Results) -> Iterator[str]:
    """A paragraph for each cause of failure, and the verdict."""
    if greeting := results.greeting:
        claimed = [f"{name}={v}" for name, values in greeting.house_rules.items() for v in values]
        yield f"{greeting.name} {greeting.version}, suites: {', '.join(greeting.suites)}"
        yield f"House rules: {', '.join(claimed) or 'none'}"
    yield "Kit {version}, cases {hash}".format(**results.kit)
    for rule, mismatches in results.diagnosis.causes.items():
        yield from _broken(results, rule, mismatches) if rule else _ruleless(results, mismatches)
    yield ""
    yield from (f"{case.id}: {UNEXPECTED_PASS}" for case in results.unexpected_passes[:_SHOWN])
    if len(results.unexpected_passes) > _SHOWN:
        yield f"... and {len(results.unexpected_passes) - _SHOWN:,} more, which --json lists."
    yield from (f"Diagnosis: {sentence}." for sentence in results.readings)
    yield from not_started(results)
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
    counts = f"{len(results.passed)} passed, {results.failed} failed, {reasons.total()} skipped"
    yield f"{results.verdict}: {counts}{why}"


def _broken(results: Results, id: str, mismatches: list[Mismatch]) -> Iterator[str]:
    rule, house_rules = specification.rules()[id], specification.house_rules()
    texts = [rule["text"]]
    for name, value in mismatches[0].case.needs.items():
        texts.append(f"With {name}={value}: {house_rules[name]['values'][value]}")
    yield from _paragraph(results, f"{id}: {rule['title']}", mismatches, *texts)


def _ruleless(results: Results, mismatches: list[Mismatch]) -> Iterator[str]:
    """While a rule is broken, a saved game that goes wrong in play may only follow from that."""
    saved = [m for m in mismatches if m.case.suite == "records" and not m.of_form]
    if others := [m for m in mismatches if m.case.suite != "records" or m.of_form]:
        yield from _paragraph(results, "No rule is named: see the case, and any hints", others)
    if results.diagnosis.suspects:
        saved = [m for m in saved if "malformed" in m.steps[-1].get("refused", ())]
    for requirement, group in records.by_fault(saved)[:_SHOWN]:
        yield from _paragraph(results, requirement, group)
        faults = [*dict.fromkeys(filter(None, map(records.in_short, group)))][1:]
        yield from (
            f"  Also: {fault[:120]}{'...' * (len(fault) > 120)}"
            for fault in faults[:: len(faults) // 6 + 1]
        )


def _paragraph(
    results: Results, title: str, mismatches: list[Mismatch], *texts: str
) -> Iterator[str]:
    """One cause, and the case that shows it best."""
    yield from ("", f"{title} ({_plural(len(mismatches), 'failed case')})")
    for text in texts:
        yield from textwrap.wrap(text, 96, initial_indent="  | ", subsequent_indent="  | ")
    example = mismatches[0]
    short = results.diagnosis.shrunk.get(example, example)
    *before, last = short.steps
    if short is example:
        changes = [step for step in before if step["send"]["op"] in ("new", "act", "load")]
        loads = [at for at, step in enumerate(changes) if kind(step) == "refused load"]
        shown = -1 if last["send"]["op"] in ("view", "save") else len(changes)
        before = changes[loads[-1] if loads else shown :]
    yield f"  Case {example.case.id}, {results.place(example)}"
    if len(before) > _SHOWN:
        yield f"    after {len(before) - _SHOWN:,} requests, which --json lists"
    for step in before[-_SHOWN:]:
        yield f"    after {_request(step)}{' (refused)' if 'refused' in step else ''}"
    yield f"    sent  {_request(last)}"
    yield from (f"    {line}" for line in results.problem(example).split("\n"))
    yield from _stderr(example.stderr)
    yield f"  Rerun: {results.rerun(example)}"


def _request(step: Json) -> str:
    """The start of a record says nothing of its fault, which the lines after this one give."""
    text = step["send"].get("text", "")
    return show(step["send"] | {"text": f"({len(text):,} characters)"} if text else step["send"])


def _stderr(text: str | None) -> Iterator[str]:
    if text and text.strip():
        yield "  Its last standard error:"
        yield from (f"    > {line.rstrip()[-300:]}" for line in text.rstrip().split("\n")[-12:])
