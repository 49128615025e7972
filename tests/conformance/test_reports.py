"""What an author selects, and what they are told."""

import json
import shlex
from xml.etree import ElementTree

import pytest

from poker10_ref import _specification as specification
from poker10_ref.conformance import cases
from tests.conformance.kit import FEW, conform, faulty, patched_port
from tests.helpers import poker10, posix_only

pytestmark = pytest.mark.slow
TOTAL = len(cases.shipped())
ACE_STAYS_HIGH = ('mode === "high" ? 14 : 1', "14")


def test_the_reference_is_conformant(tmp_path):
    result = conform(tmp_path, None, "--junit", "junit.xml")
    assert result.returncode == 0
    wanted = {"verdict": "conformant", "passed": TOTAL, "failed": 0, "skipped": 0}
    assert result.report.items() >= (wanted | {"suspects": [], "failures": []}).items()
    assert len(ElementTree.parse(tmp_path / "junit.xml").findall(".//testcase")) == TOTAL
    assert all(f"\n{rule} " in result.stdout for rule in specification.rules())


@pytest.mark.parametrize(
    ("claims", "verdict"),
    [
        ({"suites": ["ranking", "chess"]}, "partial"),
        ({"house_rules": {"jokers": ["wild"], "ten": ["twice"]}, "colour": 1}, "conformant"),
    ],
)
def test_what_is_not_claimed_is_skipped(tmp_path, claims, verdict):
    result = conform(tmp_path, faulty("claims", claims))
    report = result.report
    assert (result.returncode, report["verdict"], report["failed"]) == (0, verdict, 0)
    assert report["passed"] + report["skipped"] == TOTAL
    assert report["skipped"] > 100


def test_a_filtered_run_is_partial(tmp_path):
    report = conform(tmp_path, None, *FEW).report
    assert (report["verdict"], report["passed"], report["skipped"]) == ("partial", 6, TOTAL - 6)


def test_listing_by_rule_and_by_path():
    lines = poker10("conform", "--list", "--rule", "end.pot", "--case", "game/end").stdout
    assert len(lines.splitlines()) > 10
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
    result = conform(tmp_path, patched_port(tmp_path, *ACE_STAYS_HIGH))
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
    exported.write_text("mine")
    assert poker10("vectors", tmp_path / "kit").returncode == 2
    assert exported.read_text() == "mine"
    assert poker10("vectors", tmp_path / "kit", "--force").returncode == 0
    assert exported.read_text() != "mine"
