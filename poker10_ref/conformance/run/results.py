"""What a run has found."""

import os
import shlex
import subprocess
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import SUITES, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.diagnosis import Diagnosis, readings, records
from poker10_ref.conformance.run.greeting import Greeting
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import show
from poker10_ref.conformance.run.runner import Mismatch

FILTERED: Final = "filtered out"
UNCLAIMED: Final = "not claimed"
KNOWN: Final = "known to fail"
NOT_RUN: Final = "not run"
PUT_OFF: Final = "long, put off until the others pass"
INTERRUPTED: Final = "interrupted"
MISSPELT: Final = "a claim of the greeting is misspelt, so its cases would not be run"
NONE_CLAIMED: Final = "the adapter claims none of the selected cases"
UNEXPECTED_PASS: Final = "it passes, but is listed as a known failure: take it off the list"


@dataclass
class Results:
    """The fate of every case."""

    kit: Json
    """The kit's version, and the hash of the cases."""
    command: Sequence[str]
    """The adapter, as it was typed; empty for the reference's own."""
    options: Sequence[str] = ()
    """The flags that any rerun needs."""
    selection: Sequence[str] = ()
    """The flags that select this whole run again."""
    greeting: Greeting | None = None
    passed: list[Case] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)
    unexpected_passes: list[Case] = field(default_factory=list)
    skipped: list[tuple[Case, str]] = field(default_factory=list)
    seconds: dict[str, float] = field(default_factory=dict)
    """How long each case that was run took."""
    saved: dict[str, str] = field(default_factory=dict)
    """The file of each case that the fuzzer has found."""
    own_vectors: bool = False
    fuzzed: Json | None = None
    cut_short: str | None = None
    """Why the run did not reach its end."""
    start_errors: str | None = None
    """If the adapter could not be started, the last of its standard error."""
    start_hints: list[Hint] = field(default_factory=list)
    diagnosis: Diagnosis = field(default_factory=Diagnosis)

    @property
    def failed(self) -> int:
        return len(self.mismatches) + len(self.unexpected_passes)

    @property
    def verdict(self) -> str:
        if self.failed or self.cut_short or self.greeting is None:
            return "nonconformant"
        left_out = self.own_vectors or any(reason != UNCLAIMED for _, reason in self.skipped)
        whole = {"ranking", "game"} <= {*self.greeting.suites} and not left_out
        return "conformant" if whole else "partial"

    @property
    def suites_passed(self) -> list[str]:
        """Those of the kit's suites in which every claimed case was run, and passed."""
        short = [case for case, reason in self.skipped if reason != UNCLAIMED]
        short += [*(mismatch.case for mismatch in self.mismatches), *self.unexpected_passes]
        whole = {case.suite for case in self.passed} - {case.suite for case in short}
        return [suite for suite in SUITES if suite in whole and not self.own_vectors]

    @cached_property
    def readings(self) -> list[str]:
        """Read it only once the run is over."""
        wrong = [m for m in self.mismatches if not m.of_form and m.case.suite != "records"]
        return readings.other_readings([c for c in self.passed if c.suite != "records"], wrong)

    @property
    def hints(self) -> list[str]:
        """The first sentence of each kind."""
        first: dict[str, str] = {}
        for kind, text in (*self.start_hints, *self.diagnosis.hints):
            first.setdefault(kind, text)
        return list(first.values())

    def rerun(self, mismatch: Mismatch) -> str:
        """A command that shows a failure again: its case alone, unless it needs earlier ones."""
        case, untried = mismatch.case, None if self.diagnosis.leaky else list[Case]()
        prelude = self.diagnosis.preludes.get(mismatch, untried)
        words = ["poker10", "conform"]
        if prelude is None or (prelude and case.id in self.saved):
            words += self.selection
        else:
            words += [word for needed in (*prelude, case) for word in ("--case", needed.id)]
        words += self.options
        if prelude == [] and case.id in self.saved:
            words += ["--vectors", self.saved[case.id]]
        words += ["--", *self.command] if self.command else []
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    def place(self, mismatch: Mismatch) -> str:
        """Where a case fails."""
        if short := self.diagnosis.shrunk.get(mismatch):
            return f"step {short.index + 1}, shrunk from {mismatch.index + 1} requests"
        return f"step {mismatch.index + 1}"

    def problem(self, mismatch: Mismatch) -> str:
        """What is wrong, on one line or on several."""
        is_explained = mismatch.case.suite == "records" and not mismatch.of_twins
        is_explained &= mismatch.request["op"] != "save"  # What differs says it all.
        special = records.explanation(mismatch)[1:] if is_explained else []
        return "\n".join([self.diagnosis.shrunk.get(mismatch, mismatch).problem, *special]).rstrip()

    def by_rule(self) -> dict[str, Json]:
        """For each rule, the fate of the cases that test it, or that have shown it broken."""
        causes, suspects = self.diagnosis.causes, {*self.diagnosis.suspects}
        failed = [case.rules for case in self.unexpected_passes] + [
            [*{*m.case.rules, *suspects & {cause, *self.diagnosis.candidates[m]}}]
            for cause in causes
            for m in causes[cause]
        ]
        fates: dict[str, Counter[str | None]] = {
            "passed": Counter(rule for case in self.passed for rule in case.rules),
            "failed": Counter(rule for rules in failed for rule in rules),
            "skipped": Counter(rule for case, _ in self.skipped for rule in case.rules),
            "blamed": Counter(cause for cause in causes for _ in causes[cause]),
        }
        return {rule: {fate: fates[fate][rule] for fate in fates} for rule in specification.rules()}

    def failures(self) -> list[Json]:
        """Each failed case, as the JSON report has it."""
        causes = self.diagnosis.causes
        return [self._failure(rule, mismatch) for rule in causes for mismatch in causes[rule]] + [
            {"case": case.id, "rules": case.rules, "message": UNEXPECTED_PASS}
            for case in self.unexpected_passes
        ]

    def _failure(self, rule: str | None, mismatch: Mismatch) -> Json:
        rules = [rule, *self.diagnosis.candidates[mismatch], *mismatch.case.rules] if rule else []
        short = self.diagnosis.shrunk.get(mismatch, mismatch)
        wrong = short.difference
        return {
            "case": mismatch.case.id,
            "rules": list(dict.fromkeys(rules)),
            "message": f"{self.place(mismatch)}: {self.problem(mismatch)}",
            "request": short.request,
            "shrunk": None if short is mismatch else short.steps,
            "field": wrong and wrong.field,
            "expected": wrong and show(wrong.expected),
            "got": wrong and show(wrong.got),
            "stderr": mismatch.stderr,
            "rerun": self.rerun(mismatch),
        }
