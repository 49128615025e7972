"""The JavaScript port is certified, and the fuzzer finds what the vectors cannot."""

import json
import subprocess
import sys

import pytest

from tests.conformance.kit import FEW, PORT, conform, faulty, patched_port
from tests.helpers import environment, program
from tests.schemas import validator

pytestmark = pytest.mark.slow


def test_the_port_passes_the_vectors_and_a_fuzz(tmp_path):
    result = conform(tmp_path, [program("node"), PORT / "adapter.mjs"], "--fuzz", 40, "--seed", 1)
    report = result.report
    assert (result.returncode, report["verdict"], report["skipped"]) == (0, "conformant", 0)
    assert report["fuzz"] == {"seed": 1, "agreed": 40, "saved": None}
    assert "40/40" in result.stderr


def test_a_disagreement_is_shrunk_saved_and_runs_again(tmp_path):
    command = patched_port(tmp_path, "if (this.streak === 1) return 0;", "")
    earlier = tmp_path / "poker10-fuzz-3.jsonl"
    earlier.write_text("an earlier find")
    result = conform(tmp_path, command, *FEW, "--fuzz", 200, "--seed", 3)
    assert (result.returncode, result.report["suspects"]) == (1, ["score.lone-win"])
    assert earlier.read_text() == "an earlier find"
    saved = tmp_path / result.report["fuzz"]["saved"]
    case = json.loads(saved.read_bytes())
    validator("case").validate(case)
    assert len(case["steps"]) <= 10  # A new game, one duel and one view.
    assert conform(tmp_path, command, "--vectors", saved).returncode == 1
    assert conform(tmp_path, None, "--vectors", saved).returncode == 0


def test_a_crash_while_fuzzing_is_a_failure(tmp_path):
    result = conform(tmp_path, faulty("crash"), "--case", "ranking/tie/high/K952", "--fuzz", 20)
    assert result.returncode == 1
    assert "exited with status 1" in result.report["failures"][0]["message"]


def test_only_what_is_claimed_is_fuzzed(tmp_path):
    command = faulty("claims", {"suites": ["ranking"], "house_rules": {}})
    assert conform(tmp_path, command, *FEW, "--fuzz", 10).report["fuzz"]["agreed"] == 10


def test_without_the_extra_it_says_how_to_install_it():
    bare = [sys.executable, "-S", "-m", "poker10_ref", "conform", *FEW]  # -S: no site-packages.
    assert subprocess.run(bare, env=environment(), capture_output=True).returncode == 0
    result = subprocess.run([*bare, "--fuzz", "1"], env=environment(), capture_output=True)
    assert result.returncode == 2
    assert b"pip install '.[fuzz]'" in result.stderr
