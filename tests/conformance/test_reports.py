"""What an author selects, and what they are told."""

import hashlib
import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
import xmlschema

from poker10_ref import __version__
from poker10_ref import _specification as specification
from poker10_ref.conformance import cases
from tests.conformance.kit import FEW, conform, every_case, faulty, patched_port
from tests.conformance.test_wrong_engines import ENGINES
from tests.helpers import poker10, posix_only

pytestmark = pytest.mark.slow
TOTAL = len(every_case())
ACE_STAYS_HIGH = ('mode === "high" ? 14 : 1', "14")


def test_the_reference_passes_through_its_own_adapter(tmp_path):
    result = conform(tmp_path, None, "--case", "*/example/*", "--case", "game/twins/centre")
    assert result.returncode == 0
    assert result.report.items() >= {"failed": 0, "suspects": [], "failures": []}.items()
    assert all(result.report["rules"][rule]["passed"] for rule in specification.rules())


@pytest.mark.parametrize(
    ("claims", "verdict"),
    [
        ('suites: ["ranking", "chess"]', "partial"),
        ('suites: ["ranking", "game"], house_rules: { ten: ["twice"] }, colour: 1', "conformant"),
    ],
)
def test_what_is_not_claimed_is_skipped(tmp_path, claims, verdict):
    command = patched_port(tmp_path, "return GREETING;", f"return {{ ...GREETING, {claims} }};")
    require = ["--require", "conformant"] * (verdict == "conformant")
    result = conform(tmp_path, command, "--timeout", 60, *require)
    report = result.report
    assert (result.returncode, report["verdict"], report["failed"]) == (0, verdict, 0)
    assert report["passed"] + report["skipped"] == TOTAL
    assert report["skipped"] > 100
    assert report["suites_passed"] == ["ranking", "game"][: 1 + (verdict == "conformant")]


def test_every_report_names_the_kit(tmp_path):
    result = conform(tmp_path, None, *FEW, "--junit", "junit.xml")
    kit = result.report["kit"]
    assert kit["version"] == __version__ and re.fullmatch("[0-9a-f]{16}", kit["hash"])
    assert f"Kit {__version__}, cases {kit['hash']}" in result.stdout
    properties = ElementTree.parse(tmp_path / "junit.xml").findall(".//property")
    assert [element.get("value") for element in properties] == [__version__, kit["hash"]]
    assert conform(tmp_path, ["no-such-adapter"]).report["kit"] == kit
    (tmp_path / "mine.jsonl").write_bytes(cases.dump(every_case()[:1]))
    assert conform(tmp_path, None, "--vectors", "mine.jsonl").report["kit"] != kit


@pytest.mark.parametrize("fault", ["log", "hostile", "missing"])
def test_junit_is_valid(tmp_path, fault):
    command = ["no-such-adapter"] if fault == "missing" else faulty(fault)
    conform(tmp_path, command, *FEW, "--junit", "junit.xml")
    schema = xmlschema.XMLSchema(Path(__file__).with_name("junit.xsd"))
    root = ElementTree.parse(tmp_path / "junit.xml").getroot()
    schema.validate(root)
    root.set("skipped", "0")
    assert not schema.is_valid(root)


def test_junit_counts_and_times_its_cases(tmp_path):
    conform(tmp_path, faulty("crash", tmp_path / "once"), *FEW, "--junit", "junit.xml")
    root = ElementTree.parse(tmp_path / "junit.xml").getroot()
    counts = {"tests": str(TOTAL), "failures": "1", "errors": "0", "time": root.get("time")}
    assert root.attrib == counts
    assert root[0].attrib == counts | {"name": "poker10", "skipped": str(TOTAL - 6)}
    assert float(root.get("time")) > 0
    assert all(re.fullmatch(r"\d+\.\d{3}", case.get("time")) for case in root.iter("testcase"))


def test_a_trace_holds_each_line_as_it_was_sent(tmp_path):
    conform(tmp_path, faulty("log"), *FEW, "--trace", "logs/trace.jsonl")
    lines = (tmp_path / "logs" / "trace.jsonl").read_text().splitlines()
    hello, greeting, case, request, reply = map(json.loads, lines[:5])
    assert (hello["op"], greeting["ok"]["protocol"]) == ("hello", 1)
    assert case == {"case": "ranking/tie/high/suits-c-d"}
    assert (request["op"], reply) == ("compare", {"id": 2, "ok": {"winner": None}})
    assert "debug: hi" in lines


def test_the_long_cases_wait_until_the_others_pass(tmp_path):
    command = patched_port(tmp_path, "streak === 2 ? 2 : 1;", "2;")
    flags = ("--case", "game/long/count/streak-260", "--case", "game/score/loss-at-3")
    report = conform(tmp_path, command, *flags).report
    assert [failure["case"] for failure in report["failures"]] == ["game/score/loss-at-3/4p"]
    assert report["skipped_because"]["long, put off until the others pass"] == 1
    assert conform(tmp_path, command, *flags, "--write-known-failures", "known").returncode == 1
    result = conform(tmp_path, command, *flags, "--known-failures", "known")
    assert (result.returncode, result.report["skipped_because"]["known to fail"]) == (0, 2)


def test_known_crashes_do_not_end_the_run(tmp_path):
    command = patched_port(
        tmp_path, 'if (op === "new")', 'if (op === "new") process.exit(101);\nif (0)'
    )
    flags = ("--case", "game/start/3p", *FEW)
    assert (
        conform(tmp_path, command, *flags, "--write-known-failures", "written").report["failed"]
        == 9
    )
    (tmp_path / "listed").write_text(conform(tmp_path, None, "--list", *flags[:2]).stdout)
    for name in ("written", "listed"):
        result = conform(tmp_path, command, *flags, "--known-failures", name)
        assert (result.returncode, result.report["cut_short"]) == (0, None)
        assert result.report["skipped_because"]["known to fail"] == 9


def test_writing_known_failures_loses_none_that_were_not_run(tmp_path):
    known = tmp_path / "known"
    known.write_text("ranking/tie/high/suits-c-d\nranking/tie/low/K952\n")
    flags = (*FEW, "--known-failures", known, "--write-known-failures", known)
    conform(tmp_path, ["no-such-adapter"], *flags)
    assert known.read_text().count("ranking") == 2
    conform(tmp_path, None, *flags)
    assert known.read_text().splitlines()[1:] == ["ranking/tie/low/K952"]


def test_a_filtered_run_is_partial(tmp_path):
    report = conform(tmp_path, None, *FEW).report
    assert (report["verdict"], report["passed"], report["skipped"]) == ("partial", 6, TOTAL - 6)
    assert conform(tmp_path, None, *FEW, "--require", "conformant").returncode == 1


def test_listing_by_rule_and_by_path():
    lines = poker10("conform", "--list", "--rule", "end.pot", "--case", "game/end").stdout
    assert len(lines.splitlines()) > 10
    assert "game/long/count/step-65536\t" in poker10("conform", "--list").stdout
    assert "step-65536" not in poker10("conform", "--list", "--rule", "duel.deal").stdout
    assert all(line.startswith("game/end/") and "end.pot" in line for line in lines.splitlines())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--case", "ranking/tie/hig"], "no case matches"),
        (["--rule", "rank.pair"], "unknown rule"),
        (["--rule", "end.pot", "--case", "ranking"], "no case is selected"),
        (["--known-failures", "missing.txt"], "missing.txt"),
        (["--vectors", "."], "no case is selected"),
        (["--timeout", "nan"], "positive"),
        (["--"], "must follow --"),
    ],
)
def test_bad_usage_is_status_2(tmp_path, flags, message):
    result = conform(tmp_path, None, *flags)
    assert result.returncode == 2
    assert message in result.stderr


def test_selecting_only_what_is_not_claimed_is_no_success(tmp_path):
    result = conform(tmp_path, faulty("claims", {"suites": ["ranking"]}), "--case", "game")
    assert (result.returncode, result.report["passed"]) == (2, 0)


@posix_only
def test_one_bug_is_one_paragraph_with_a_rerun_that_fails_alone(tmp_path):
    some = "--case", "ranking", "--case", "game/showdown", "--case", "records"
    result = conform(tmp_path, patched_port(tmp_path, *ACE_STAYS_HIGH), *some)
    assert (result.returncode, result.report["suspects"]) == (1, ["rank.ace"])
    assert result.report["failed"] > 20
    assert specification.rules()["rank.ace"]["text"][:60] in result.stdout
    assert 'winner: expected "' in result.stdout
    (rerun,) = (line for line in result.stdout.splitlines() if "Rerun:" in line)
    again = poker10(*shlex.split(rerun)[2:])
    assert again.returncode == 1
    assert "0 passed, 1 failed" in again.stdout


@pytest.mark.parametrize(
    "reading",
    [
        {"ten": "above"},
        {"ten": "favourable"},
        {"low_order": "highest_first"},
        {"tie": "base_loses"},
        {"scoring": "longest_streak"},
        {"ten": "below", "low_order": "highest_first"},
    ],
    ids=str,
)
def test_another_reading_is_named(tmp_path, reading):
    some = ["ranking/reading", "ranking/count", "game/score/tie-*", "game/score/repeated-streaks"]
    flags = [word for pattern in some for word in ("--case", pattern)]
    result = conform(tmp_path, faulty("plays", reading), *flags)
    names = " and ".join(f"`{name}={value}`" for name, value in reading.items())
    assert f"your engine plays {names}, as if given --house-rule" in result.stdout


def test_a_claimed_house_rule_that_is_ignored_is_named(tmp_path):
    result = conform(tmp_path, faulty("plays", {"ten": "neutral"}), "--case", "ranking/reading")
    assert "asked for --house-rule ten=above, your engine plays --house-rule ten=" in result.stdout


def test_a_plain_bug_is_not_called_a_reading(tmp_path):
    command = patched_port(tmp_path, *ACE_STAYS_HIGH)
    report = conform(tmp_path, command, "--case", "ranking/reading").report
    assert report["failed"] and not report["readings"]


def test_known_failures_must_still_fail(tmp_path):
    flags = (*FEW, "--known-failures", "known.txt")
    listing = "# Suits, some day\r\n\r\n ranking/tie/high/suits-*  # all six\r\n"
    (tmp_path / "known.txt").write_text(listing, encoding="utf-16", newline="")
    failing = conform(tmp_path, faulty("huge"), *flags)
    assert failing.returncode == 0
    assert (failing.report["verdict"], failing.report["passed"]) == ("partial", 0)
    mended = conform(tmp_path, None, *flags)
    assert (mended.returncode, mended.report["failed"]) == (1, 6)
    assert "take it off the list" in mended.stdout
    (tmp_path / "known.txt").write_text("\nranking/gone\n")
    assert "line 2: no case matches" in conform(tmp_path, None, *flags).stderr


def test_the_adapters_text_stays_text(tmp_path):
    result = conform(tmp_path, faulty("hostile"), *FEW, "--junit", "junit.xml")
    assert result.returncode == 1
    assert result.stdout.replace("\n", "").isprintable()
    junit = ElementTree.parse(tmp_path / "junit.xml")
    assert junit.getroot().get("failures") == str(len(junit.findall(".//failure"))) == "6"
    assert not junit.findall(".//b")
    assert any('<b>&"]]>' in element.text for element in junit.findall(".//system-err"))
    assert result.report["adapter"]["name"].startswith("\x1b]0;title")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"rules": ["rank.pair"]}, "rules"),
        ({"steps": []}, "at least one rule and one step"),
        ({"steps": [{"send": {"op": "view", "seat": 0}, "ok": {}}]}, "no game yet"),
    ],
)
def test_a_bad_vector_file_names_its_line(tmp_path, edit, message):
    good = json.loads(cases.dump(cases.shipped()[:1]))
    (tmp_path / "mine.jsonl").write_text(f"{json.dumps(good)}\n{json.dumps(good | edit)}\n")
    result = conform(tmp_path, None, "--vectors", "mine.jsonl")
    assert result.returncode == 2
    assert "line 2" in result.stderr and message in result.stderr


def test_exported_vectors_run(tmp_path):
    assert poker10("vectors", tmp_path / "kit").returncode == 0
    exported = tmp_path / "kit" / "vectors" / "examples.jsonl"
    assert exported.read_bytes() == (cases.VECTORS / exported.name).read_bytes()
    report = conform(tmp_path, None, "--vectors", exported).report
    assert (report["verdict"], report["passed"]) == ("partial", exported.read_text().count("\n"))
    for line in (tmp_path / "kit" / "generated.sha256").read_text().splitlines():
        digest, name = line.split()
        assert hashlib.sha256((tmp_path / "kit" / name).read_bytes()).hexdigest() == digest
    twins = ("--vectors", exported.with_name("generated.jsonl"), "--case", "game/twins/centre/3p")
    command = patched_port(tmp_path, *ENGINES["secret.centre"]["choices-are-listed-better-first"])
    assert conform(tmp_path, command, *twins).report["suspects"] == ["secret.centre"]
    exported.write_text("mine")
    assert poker10("vectors", tmp_path / "kit").returncode == 2
    assert exported.read_text() == "mine"
    assert poker10("vectors", tmp_path / "kit", "--force").returncode == 0
    assert exported.read_text() != "mine"
