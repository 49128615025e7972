import json

import pytest

from poker10_ref import __version__
from poker10_ref.cli import main
from poker10_ref.cli.hands import read_hand


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        (
            ["high", "A 9 7 Q", "J J 5 Q"],
            "second wins: 3 cards above 10 against 2 (rule rank.count)",
        ),
        (["HIGH", "KJ78", "KJ48"], "first wins: 2 cards above 10 each, then 7 beats 4"),
        (["low", "KJ78", "KJ48"], "second wins: 2 cards below 10 each, then 4 beats 7"),
        (["low", "As Ts 3s 2s", "2,3,10,a"], "A tie: the same four ranks (rule rank.tie)"),
        (["high", "K853", "JTT4", "--house-rule", "ten=above"], "3 cards of 10 or above against 1"),
        (["low", "A579", "2346", "--house-rule", "low_order=highest_first"], "then 6 beats 9"),
    ],
)
def test_it_explains(run, words, verdict):
    status, text = run("judge", *words)
    assert status == 0
    assert verdict in text


def test_json(run):
    report = json.loads(run("judge", "high", "A 9 7 Q", "J J 5 Q", "--json")[1])
    assert report.items() >= {"winner": "second", "decided_by": "count", "counts": [2, 3]}.items()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("k q j 10", "K Q J T"),
        (" K,Q , J,T\n", "K Q J T"),
        ("kqj10", "K Q J T"),
        ("RDV10", "K Q J T"),
        ("rdvt", "K Q J T"),
        ("DDDD", "Q Q Q Q"),
        ("10101010", "T T T T"),
        ("K\u00a0Q\tJ\u202fT", "K Q J T"),
        ("KsQdJh10c", "Ks Qd Jh Tc"),
        ("KSQDJHTC", "Ks Qd Jh Tc"),
        ("AdKdQdJd", "Ad Kd Qd Jd"),
        ("adkdddvd", "Ad Kd Qd Jd"),
        ("RsDdVh10c", "Ks Qd Jh Tc"),
        ("R♠D♦V♥10♣", "Ks Qd Jh Tc"),
        ("K♠\ufe0f Q♦\ufe0f J♥\ufe0f 10♣\ufe0f", "Ks Qd Jh Tc"),
        ("K ♠, Q ♦, J ♥, 10 ♣", "Ks Qd Jh Tc"),
        ("K Kh D Dd", "K Kh Q Qd"),
    ],
)
def test_hands_as_people_type_them(typed, meant):
    assert " ".join(map(str, read_hand(typed))) == meant


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["A 9 7", "J J 5 Q"], "the first hand: it has 3 cards"),
        (["A 9 7 Q", "J J 5 Q 2"], "the second hand: it has 5 cards"),
        (["", "J J 5 Q"], "it has 0 cards"),
        (["A 9 7 X", "J J 5 Q"], "unknown card in 'X'"),
        (["A 9 7 1", "J J 5 Q"], "unknown card in '1'"),
        (["As 9 7 a♠", "J J 5 Q"], "it has As twice"),
        (["A97Q", "JJ5Q", "--house-rule", "ten=big"], "expected neutral, above"),
        (["A97Q", "JJ5Q", "--house-rule", "nine"], "unknown house rule"),
        (["A97Q", "JJ5Q", "--house-rule=ten=above", "--house-rule=ten=below"], "cannot be both"),
        (["A 9 7 \x1b[2J", "JJ5Q"], "unknown card"),
    ],
)
def test_bad_input_names_its_cause(run, words, cause):
    status, text = run("judge", "high", *words)
    assert status == 2
    assert cause in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    "command", ["", "judge", "play", "replay", "adapter", "conform", "vectors"]
)
def test_help_and_version(run, command):
    assert run(*command.split(), "--version") == (0, f"poker10 {__version__}\n")
    status, text = run(*command.split(), "--help")
    assert status == 0
    assert text.startswith(f"usage: poker10 {command}")
