import json
import subprocess
import sys

import pytest

from poker10_ref import HouseRules, Poker10Error, Settings, Target
from poker10_ref.analysis import _report, analyse
from poker10_ref.analysis._strategy import expert_strategy
from poker10_ref.cli import main
from tests.helpers import environment


def run(capsys, words):
    return main(["analyse", *words.split()]), *capsys.readouterr()


def test_the_standard_game(capsys):
    """The expected figures are those of a separate, simpler solver."""
    status, out, err = run(capsys, "--duels 300000 --json")
    found = json.loads(out)
    assert (status, err, found["solved"], found["games"]) == (0, "", False, 0)
    assert found["base_wins"] == pytest.approx(0.694, abs=0.006)
    assert found["ties"] == pytest.approx(0.0022, abs=0.0005)
    assert found["game_length"] == pytest.approx(28.5, abs=0.6)
    assert found["seat_wins"] == pytest.approx([0.387, 0.330, 0.282], abs=0.008)
    assert found["errors"]["base_wins"] == pytest.approx((0.69 * 0.31 / 300_000) ** 0.5, rel=0.02)
    assert all(0 < error < 0.001 for error in found["errors"]["seat_wins"])


def test_the_text_names_the_table_and_the_method(capsys):
    words = "--players 4 --pot 1 --house-rule tie=base_loses --duels 1000 --seed 3"
    status, out, _ = run(capsys, words)
    assert status == 0
    for part in ("4 players", "pot of 4 coins", "tie=base_loses", "fourth seat", "exact", "seed 3"):
        assert part in out


def test_only_another_ranking_is_solved_and_a_seed_repeats(monkeypatch):
    solved = []

    def solve(players, rules, progress):
        solved.append(rules)
        return expert_strategy(players, rules)

    monkeypatch.setattr(_report, "solve", solve)
    settings = Settings(ending=Target(2), house_rules=HouseRules(ten="above"))
    first, again, other = (analyse(settings, duels=2000, seed=seed) for seed in (1, 1, 2))
    assert first.solved and solved == [settings.house_rules] * 3
    assert first == again != other


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players 5", "3 or 4"),
        ("--target 0", "from 1 to"),
        ("--pot 0", "from 1 to"),
        ("--pot 5 --house-rule scoring=longest_streak", "pot cannot be combined"),
        ("--target 1000000 --house-rule ten=above", "too long"),
    ],
)
def test_an_impossible_request_is_refused_before_any_solving(capsys, monkeypatch, words, cause):
    monkeypatch.delattr(_report, "solve")
    status, out, err = run(capsys, words)
    assert (status, out) == (2, "") and cause in err


def test_bad_arguments_of_the_function():
    with pytest.raises(Poker10Error, match="duels must be at least 1"):
        analyse(Settings(), duels=0)
    with pytest.raises(Poker10Error, match="seed must be at least 0"):
        analyse(Settings(), seed=-1)
    with pytest.raises(TypeError, match="settings"):
        analyse(3)


def test_without_the_extra_it_says_how_to_install_it():
    command = [sys.executable, "-S", "-m", "poker10_ref", "analyse"]  # Without site-packages.
    result = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert "poker10-ref[analysis]" in result.stderr and "pip install" in result.stderr
