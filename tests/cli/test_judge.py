import json

import pytest


@pytest.mark.parametrize(
    ("words", "verdict", "rule"),
    [
        (["high", "A 9 7 Q", "J J 5 Q"], "second combination wins: 3 cards above 10", "count"),
        (["HIGH", "KJ78", "KJ48"], "first combination wins: 2 cards above 10 each", "cards"),
        (["low", "KJ78", "KJ48"], "then the 4 beats the 7", "cards"),
        (["low", "As Ts 3s 2s", "2,3,10,a"], "A tie: the same four ranks", "tie"),
        (["high", "K853", "JTT4", "--house-rule", "ten=above"], "3 cards of 10 or above", "count"),
        (["low", "A579", "2346", "--house-rule=low_order=highest_first"], "6 beats the 9", "cards"),
        (["fort", "D 9 7 2", "V 9 7 2", "--lang", "fr"], "la dame bat le valet", "cards"),
    ],
)
def test_it_explains(run, words, verdict, rule):
    status, out, err = run("judge", *words)
    assert (status, err) == (0, "")
    assert verdict in out and f"rank.{rule}" in out


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_json_is_as_released_in_any_language(run, lang):
    assert run("judge", "low", "rv78", "rv48", "--json", "--lang", lang).out == (
        '{"winner": "second", "decided_by": "cards", "counts": [2, 2], '
        '"deciding_ranks": ["7", "4"], "rule": "rank.cards"}\n'
    )


@pytest.mark.parametrize(
    ("modes", "winner"), [("high fort HAUT", "first"), ("low Faible bas", "second")]
)
def test_the_mode_in_either_language(run, modes, winner):
    for mode in modes.split():
        assert json.loads(run("judge", mode, "KJ78", "KJ48", "--json").out)["winner"] == winner


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("as roi dame 7", "A K Q 7"),
        ("ace king queen 7", "A K Q 7"),
        ("1 R D 7", "A K Q 7"),
        ("RDA 7", "K Q A 7"),
        ("as as 7 8", "A A 7 8"),
        ("♠A ♥K ♦Q ♣7", "As Kh Qd 7c"),
        ("8p 5p 9c 8t", "8s 5s 9 8c"),
        ("AdKdQdJd", "Ad Kd Qd Jd"),
        (" K,Q , J,T\n", "K Q J 10"),
    ],
)
def test_hands_as_people_type_them(run, typed, meant):
    assert run("judge", "high", typed, "2345").out.startswith(f"High: {meant} against 2 3 4 5.")


@pytest.mark.parametrize("second", ["J J 5", "J J 5 Q"])
def test_the_centre_completes_each_side_of_three(run, second):
    whole = run("judge", "high", "A 9 7 Q", "J J 5 Q")
    assert run("judge", "high", "A 9 7", second, "--centre", "dame") == whole


@pytest.mark.parametrize("flags", [[], ["--json"], ["--lang", "fr"]])
@pytest.mark.parametrize(
    ("sides", "warned"),
    [
        (["A A A A", "A A A K"], True),
        (["As Ks 2 3", "As Ks 4 5"], True),
        (["A A A", "A 2 3", "--centre", "A"], True),
        (["A 9 7 2", "K 3 4 5", "--house-rule", "tie=base_loses"], True),
        (["A 9 7 2", "K 3 4 5", "--house-rule", "ten=above"], False),
        (["A A A 2", "A A 3 4"], False),
        (["As 9 7 2", "As 3 4 5"], False),
    ],
)
def test_impossible_hands_or_an_idle_house_rule_get_a_verdict_and_a_warning(
    run, sides, warned, flags
):
    status, out, err = run("judge", "high", *sides, *flags)
    assert (status, bool(out), err.count("\n")) == (0, True, warned)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["A 9 7", "J J 5 Q"], "the first hand is refused. That is 3 cards"),
        (["A 9 7 Q", "J J 5 Q 2"], "the second hand is refused. That is 5 cards"),
        (["", "J J 5 Q"], "the first hand"),
        ([*"A97Q", *"JJ5Q"], "each in quotes"),
        (["A 9 7 X♠", "J J 5 Q"], "X♠"),
        (["7t 8 9", "J J 5 Q"], "ambiguous"),
        (["As 9 7 a♠", "J J 5 Q"], "twice"),
        (["A 9 7", "J J 5", "--centre", "Q K"], "one card, not 2"),
        (["A 9 7", "J J 5", "--centre", "Q", "--centre", "K"], "one card, not 2"),
        (["A 9 7 2", "J J 5 3", "--centre", "Q"], "the centre would not count"),
        (["two Ks, two Qs", "A J 5 3"], "ambiguous"),
        (["A 9 7", "J J 5", "--centre", "X"], "the centre: Unknown card"),
        (["A 9 Qs", "J J 5", "--centre", "Qs"], "holds the centre card"),
        (["A97Q", "JJ5Q", "--house-rule", "ten=big"], "expected neutral, above"),
        (["A97Q", "JJ5Q", "--house-rule", "nine"], "unknown house rule"),
        (["A97Q", "JJ5Q", "--house-rule=ten=above", "--house-rule=ten=below"], "cannot be both"),
        (["A 9 7 \x1b[2J", "JJ5Q"], "Unknown card"),
    ],
)
def test_bad_input_names_its_cause(run, words, cause):
    status, out, err = run("judge", "high", *words)
    assert (status, out) == (2, "")
    assert cause in err and "\x1b" not in err
    french = run("judge", "high", *words, "--lang", "fr")
    assert french.status == 2 and french.err != err


def test_an_unknown_mode(run):
    status, _, err = run("judge", "middling", "A97Q", "JJ5Q")
    assert status == 2 and "high or low" in err
