"""The JavaScript port is certified, and so is every engine that differs from it only as it may."""

import json
import os
import re
import subprocess

import pytest

from tests.conformance.kit import FEW, PORT, conform, every_case, faulty, patched_port
from tests.helpers import POKER10, environment, posix_only, program

pytestmark = pytest.mark.slow
VIEW = "return game.view(seat);"
SUITES = '["ranking", "game", "records"]'
REORDER = """
const FREE = ["hand", "face_down", "base_cards", "defender_cards", "legal"];
const shuffled = (items) => items.map((x) => [Math.random(), x]).sort(([a], [b]) => a - b).map(([, x]) => x);
let games = 0, views = 0;
const drawn = () => (game.seed = ((game.seed ?? 1) * 48271) % 2147483647);
function reorder(value, change, key) {
  if (value === null || typeof value !== "object") return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(change(Object.entries(value)).map(([k, v]) => [k, reorder(v, change, k)]));
  }
  const items = value.map((item) => reorder(item, change));
  return FREE.includes(key) ? change(items) : items;
}
let game = null;"""  # noqa: E501
ORDERS = {
    "random": "shuffled",
    "seldom-reversed": "(items) => (Math.random() < 0.05 ? items.reverse() : items)",
    "sorted": "(items) => items.sort()",
    "by-its-own-hand": "(items) => (/^[2-8]/.test(game.view(seat).duel?.hand) ? items : items.reverse())",  # noqa: E501
    "by-the-number-of-the-game": "(items) => (games % 2 ? items : items.reverse())",
    "by-the-number-of-the-view": "(items) => (views % 2 ? items : items.reverse())",
    "random-from-one-seed-in-each-game": "(items) => (drawn() % 2 ? items : items.reverse())",
    "changing-slowly": "(items) => (games % 32 < 16 ? items : items.reverse())",
}


def test_the_port_passes_every_case_and_a_fuzz(tmp_path):
    command = [program("node"), PORT / "adapter.mjs"]
    result = conform(tmp_path, command, "--fuzz", 40, "--seed", 1, "--timeout", 60)
    wanted = {"verdict": "conformant", "passed": len(every_case()), "skipped": 0, "hints": []}
    assert result.report.items() >= wanted.items()
    assert result.report["fuzz"] == {"seed": 1, "agreed": 40, "saved": None}
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_that_owes_nothing_to_hidden_cards_passes(tmp_path, order):
    edits = [
        "let game = null;",
        REORDER,
        VIEW,
        f"return views++, reorder(game.view(seat), {ORDERS[order]});",
    ]
    edits += ["game = new Game(settings);", "(game = new Game(settings)), games++;"]
    twins = ("--case", "game/twins/*/4p/low", "--case", "game/long/twins/*/1")
    report = conform(tmp_path, patched_port(tmp_path, *edits), *twins).report
    assert (report["passed"], report["failed"]) == (6, 0)


def test_any_code_that_applies_passes(tmp_path):
    cases = (
        "--case",
        "game/refuse",
        "--case",
        "game/apart/refused-*/3p",
        "--case",
        "game/edge/deal",
    )
    report = conform(tmp_path, faulty("last-code"), *cases, "--fuzz", 5).report
    assert report["passed"] > 50 and not report["failed"]


@pytest.mark.parametrize(
    ("edits", "unsent"),
    [
        ([SUITES, '["ranking"]'], '"op":"(new|act|view)"'),
        ([SUITES, '["game"]'], '"op":"compare"'),
        (
            ["return GREETING;", "return { ...GREETING, house_rules: {} };"],
            '"(above|below|favourable|net|highest_first|base_loses|longest_streak)"',
        ),
    ],
)
def test_what_is_not_claimed_is_never_sent(tmp_path, edits, unsent):
    cases = ("--case", "game/apart", "--case", "game/table", *FEW, "--fuzz", 10)
    report = conform(tmp_path, patched_port(tmp_path, *edits), *cases, "--trace", "trace").report
    assert (report["failed"], report["fuzz"]["agreed"]) == (0, 10)
    assert report["passed"] and report["skipped_because"]["not claimed"]
    lines = (tmp_path / "trace").read_text().splitlines()
    assert not any(re.search(unsent, line) for line in lines if "op" in json.loads(line))


@posix_only
def test_progress_is_shown_on_a_terminal():
    ours, theirs = os.openpty()
    with open(ours, "rb", buffering=0) as terminal, open(theirs, "wb") as stderr:
        done = subprocess.run(
            [*POKER10, "conform", *FEW, "--", *faulty("slow-start")],
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=stderr,
        )
        shown = terminal.read(4096)
    assert b"\rCase 1 of 6, 0 failed" in shown and shown.endswith(b" \r")
    assert b"Case 1 of" not in done.stdout
