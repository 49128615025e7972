"""What a run has found, and its reports for programs."""

import json
import os
import re
import shlex
import subprocess
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final
from xml.etree import ElementTree

from poker10_ref import _specification as specification
from poker10_ref.conformance import diagnosis
from poker10_ref.conformance.adapter import SUITES, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.runner import Greeting, Mismatch

FILTERED: Final = "filtered out"
UNCLAIMED: Final = "not claimed"
KNOWN: Final = "known to fail"
NOT_RUN: Final = "not run"
UNEXPECTED_PASS: Final = "it passes, but is listed as a known failure: take it off the list"


@dataclass
class Results:
    """The fate of every case. Read the diagnosis only once the run is over."""

    command: Sequence[str]
    """The adapter, as it was typed; empty for the reference's own."""
    greeting: Greeting | None = None
    passed: list[Case] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)
    unexpected_passes: list[Case] = field(default_factory=list)
    skipped: list[tuple[Case, str]] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    """The file of each case that is not one of the specification's."""
    fuzzed: Json | None = None
    cut_short: str | None = None
    """Why the run did not reach its end."""

    @property
    def failed(self) -> int:
        return len(self.mismatches) + len(self.unexpected_passes)

    @property
    def verdict(self) -> str:
        if self.failed or self.cut_short or self.greeting is None:
            return "nonconformant"
        left_out = any(reason != UNCLAIMED for _, reason in self.skipped)
        whole = len(self.greeting.suites) == len(SUITES) and not left_out and not self.files
        return "conformant" if whole else "partial"

    @cached_property
    def causes(self) -> dict[str, list[Mismatch]]:
        return diagnosis.by_cause(self.mismatches)

    @cached_property
    def readings(self) -> list[str]:
        return diagnosis.other_readings(self.passed, self.mismatches)

    def rerun(self, case: Case) -> str:
        """The command that runs one case alone."""
        words = ["poker10", "conform", "--case", case.id]
        if case.id in self.files:
            words += ["--vectors", self.files[case.id]]
        words += ["--", *self.command] if self.command else []
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    def by_rule(self) -> dict[str, Json]:
        """For each rule, the fate of the cases that test it, and the failures blamed on it."""
        failed = [mismatch.case for mismatch in self.mismatches] + self.unexpected_passes
        fates = {"passed": self.passed, "failed": failed, "skipped": [c for c, _ in self.skipped]}
        counts = {k: Counter(rule for c in cases for rule in c.rules) for k, cases in fates.items()}
        return {
            rule: {fate: counts[fate][rule] for fate in fates}
            | {"blamed": len(self.causes.get(rule, ()))}
            for rule in specification.rules()
        }

    def failures(self) -> list[Json]:
        """Each failed case, as the JSON report has it."""
        wrong = [
            {
                "case": mismatch.case.id,
                "rules": list(dict.fromkeys([rule, *mismatch.candidates, *mismatch.case.rules])),
                "message": f"step {mismatch.index + 1}: {mismatch.problem}",
                "request": mismatch.case.steps[mismatch.index]["send"],
                "field": mismatch.field,
                "expected": mismatch.expected,
                "got": mismatch.got,
                "stderr": mismatch.stderr,
                "rerun": self.rerun(mismatch.case),
            }
            for rule, mismatches in self.causes.items()
            for mismatch in mismatches
        ]
        return wrong + [
            {"case": case.id, "rules": case.rules, "message": UNEXPECTED_PASS}
            for case in self.unexpected_passes
        ]


def json_report(results: Results) -> bytes:
    """The report of ``--json``."""
    report = {
        "verdict": results.verdict,
        "passed": len(results.passed),
        "failed": results.failed,
        "skipped": len(results.skipped),
        "skipped_because": Counter(reason for _, reason in results.skipped),
        "cut_short": results.cut_short,
        "adapter": results.greeting and vars(results.greeting),
        "suspects": list(results.causes),
        "readings": results.readings,
        "fuzz": results.fuzzed,
        "rules": results.by_rule(),
        "failures": results.failures(),
    }
    return json.dumps(report, indent=1).encode() + b"\n"


def _xml_text(text: str) -> str:
    """XML has no way to hold most control characters, so they are spelled out."""
    unfit = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
    return re.sub(unfit, lambda match: ascii(match[0])[1:-1], text)


def junit_report(results: Results) -> bytes:
    """The report of ``--junit``. A run that was cut short is an error in it."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="poker10")

    def add(id: str, outcome: str | None = None, message: str = "") -> ElementTree.Element:
        names = {"classname": _xml_text(".".join(id.split("/")[:2])), "name": _xml_text(id)}
        element = ElementTree.SubElement(suite, "testcase", names)
        if outcome is not None:
            ElementTree.SubElement(element, outcome, message=_xml_text(message))
        return element

    for failure in results.failures():
        element = add(failure["case"], "failure", failure["message"])
        lines = (
            f"rules: {', '.join(failure['rules'])}",
            failure["message"],
            failure.get("rerun", ""),
        )
        element[0].text = _xml_text("\n".join(lines))
        if failure.get("stderr"):
            ElementTree.SubElement(element, "system-err").text = _xml_text(failure["stderr"])
    if results.cut_short:
        add("run", "error", results.cut_short)
    for case in results.passed:
        add(case.id)
    for case, reason in results.skipped:
        add(case.id, "skipped", reason)
    for element in (root, suite):
        element.set("tests", str(len(suite)))
        element.set("failures", str(results.failed))
        element.set("errors", str(int(bool(results.cut_short))))
        element.set("skipped", str(len(results.skipped)))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
