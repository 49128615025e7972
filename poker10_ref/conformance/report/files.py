"""The reports for programs."""

import json
import re
from collections import Counter
from xml.etree import ElementTree

from poker10_ref.conformance.run.results import Results


def json_report(results: Results) -> bytes:
    """The report of ``--json``."""
    report = {
        "verdict": results.verdict,
        "suites_passed": results.suites_passed,
        "kit": results.kit,
        "passed": len(results.passed),
        "failed": results.failed,
        "skipped": len(results.skipped),
        "skipped_because": Counter(reason for _, reason in results.skipped),
        "cut_short": results.cut_short,
        "stderr": results.start_errors,
        "adapter": results.greeting and vars(results.greeting),
        "suspects": results.diagnosis.suspects,
        "readings": results.readings,
        "hints": results.hints,
        "fuzz": results.fuzzed,
        "rules": results.by_rule(),
        "failures": results.failures(),
    }
    return json.dumps(report, indent=1).encode() + b"\n"


def is_json_report(data: bytes) -> bool:
    """Whether a file is a report of ``--json``, from any release."""
    try:
        return {"verdict", "passed", "failed", "failures"} <= set(json.loads(data).keys())
    except (ValueError, RecursionError, AttributeError):
        return False


def is_junit_report(data: bytes) -> bool:
    """Whether a file is a report of ``--junit``, and not another program's."""
    return bool(re.match(rb'<\?xml [^>]*>\s*<testsuites[^>]*>\s*<testsuite name="poker10"', data))


def is_trace(data: bytes) -> bool:
    """Whether a file is a trace: this runner's ``hello``, and then no other request."""
    return bool(re.match(rb'\{"op":"hello","protocol":1,"id":1\}\n(?!\{[^{\n]*"op")', data))


def _xml_text(text: str) -> str:
    """XML has no way to hold most control characters, so they are spelled out."""
    unfit = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
    return re.sub(unfit, lambda match: ascii(match[0])[1:-1], text)


def junit_report(results: Results) -> bytes:
    """The report of ``--junit``. A run that was cut short is an error in it."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="poker10")
    properties = ElementTree.SubElement(suite, "properties")
    for name, value in results.kit.items():
        ElementTree.SubElement(properties, "property", name=f"kit.{name}", value=value)

    def add(
        id: str, outcome: str = "", message: str = "", text: str = "", stderr: str = ""
    ) -> None:
        names = {"classname": _xml_text(".".join(id.split("/")[:2])), "name": _xml_text(id)}
        element = ElementTree.SubElement(suite, "testcase", names)
        element.set("time", f"{results.seconds.get(id, 0):.3f}")
        if outcome:
            ElementTree.SubElement(element, outcome, message=_xml_text(message)).text = _xml_text(
                text
            )
        if stderr:
            ElementTree.SubElement(element, "system-err").text = _xml_text(stderr)

    for failure in results.failures():
        rules, message = ", ".join(failure["rules"]), failure["message"]
        text = f"rules: {rules}\n{message}\n{failure.get('rerun', '')}"
        add(failure["case"], "failure", message, text, failure.get("stderr", ""))
    if results.cut_short:
        add("run", "error", results.cut_short, stderr=results.start_errors or "")
    for case in results.passed:
        add(case.id)
    for case, reason in results.skipped:
        add(case.id, "skipped", reason)
    for element in (root, suite):
        element.set("tests", str(len(suite.findall("testcase"))))
        element.set("failures", str(results.failed))
        element.set("errors", str(int(bool(results.cut_short))))
        element.set("time", f"{sum(results.seconds.values()):.3f}")
    suite.set("skipped", str(len(results.skipped)))
    ElementTree.SubElement(suite, "system-out").text = _xml_text("\n".join(results.hints))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
