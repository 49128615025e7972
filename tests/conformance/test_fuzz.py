"""The fuzzer reaches what random play does not, and shrinks what it finds."""

import json
from collections import Counter

import pytest

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.run import fuzz
from poker10_ref.conformance.run.greeting import Greeting
from tests.conformance.kit import FEW, conform, faulty, patched_port
from tests.conformance.test_wrong_engines import ENGINES
from tests.schemas import validator

CLAIMS = {name: list(values[1:]) for name, values in HOUSE_RULES.items()}


def test_a_hundred_games_reach_every_ending_and_refusal():
    seen, settings = Counter(), set()
    for number in range(100):
        (case,) = fuzz.cases(Greeting("", "", ["game"], CLAIMS), 0, number)
        seen.update({step["refused"][0] for step in case.steps if "refused" in step})
        last = case.steps[-1]["ok"]
        ending = last["settings"]["ending"]
        settings.add(json.dumps(last["settings"]))
        seen[last["ended_by"]] += 1
        seen["shared"] += len(last["winners"]) > 1
        seen["exact"] += max(last["scores"]) == ending.get("points")
        seen["large"] += ending.get("points", ending.get("stake", 0)) > 255
    codes = "game_over wrong_phase wrong_seat bad_deal bad_defender duplicate_card card_not_held"
    for kind in f"{codes} bad_settings stop target pot shared exact large".split():
        assert seen[kind] >= 8, kind
    assert len(settings) > 90


@pytest.mark.slow
def test_a_disagreement_is_shrunk_saved_and_runs_again(tmp_path):
    command = patched_port(tmp_path, *ENGINES["score.lone-win"]["first-win-scores-one-point"])
    earlier = tmp_path / "poker10-fuzz-3.jsonl"
    earlier.write_text("an earlier find")
    result = conform(tmp_path, command, *FEW, "--fuzz", 200, "--seed", 3)
    assert (result.returncode, result.report["suspects"]) == (1, ["score.lone-win"])
    assert earlier.read_text() == "an earlier find"
    saved = tmp_path / result.report["fuzz"]["saved"]
    assert f"--vectors {saved.name}" in result.report["failures"][0]["rerun"]
    case = json.loads(saved.read_bytes())
    validator("case").validate(case)
    assert len(case["steps"]) <= 10  # A new game, one duel and one view.
    assert conform(tmp_path, command, "--vectors", saved).returncode == 1
    assert conform(tmp_path, None, "--vectors", saved).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ("end.winners", "winners-are-listed-from-the-first-base"),
        ("end.target", "target-must-be-passed"),
        ("end.pot", "last-coin-scores-two"),
        ("end.stop", "stop-shows-the-hidden-cards"),
        ("duel.order", "seat-in-16-bits"),
        ("setup.players", "compare-changes-the-ranking-unseen"),
    ],
)
def test_fuzzing_alone_finds_it(tmp_path, rule, name):
    report = conform(
        tmp_path, patched_port(tmp_path, *ENGINES[rule][name]), *FEW, "--fuzz", 100
    ).report
    assert report["fuzz"]["saved"] and report["suspects"][0] == rule


@pytest.mark.slow
def test_a_crash_while_fuzzing_is_a_failure(tmp_path):
    result = conform(tmp_path, faulty("crash"), "--case", "ranking/tie/high/K952", "--fuzz", 20)
    assert result.returncode == 1
    assert "exited with status 1" in result.report["failures"][0]["message"]
