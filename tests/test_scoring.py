import pytest

from poker10_ref import (
    HouseRules,
    IllegalAction,
    Open,
    Poker10Error,
    Pot,
    Settings,
    Target,
    scoring,
)
from poker10_ref.scoring import Outcome, Standing
from tests.helpers import after_outcomes

OUTCOMES = {"W": Outcome.WIN, "L": Outcome.LOSS, "T": Outcome.TIE}
LONGEST, LOSES = HouseRules(scoring=b"longest_streak".decode()), HouseRules(tie="base_loses")


@pytest.mark.rule("score.streak", "score.lone-win", "score.loss", "score.defender", "score.tie")
@pytest.mark.rule("end.target", "end.pot", "end.winners")
@pytest.mark.parametrize(
    ("settings", "duels", "standing", "ended_by", "winners"),
    [
        ({}, "", (0, 0, (0, 0, 0)), None, ()),
        ({}, "W", (0, 1, (0, 0, 0)), None, ()),
        ({}, "WWWWL", (1, 0, (4, 0, 0)), None, (0,)),
        ({}, "WWLLLWL", (1, 0, (2, 0, 0)), None, (0,)),
        ({}, "WTTWT", (0, 2, (2, 0, 0)), None, (0,)),
        ({"house_rules": LOSES}, "WTWW", (1, 2, (0, 2, 0)), None, (1,)),
        ({"players": 4, "first_base": 3}, "WWLWW", (0, 2, (2, 0, 0, 2)), None, (0, 3)),
        ({"ending": Target(3)}, "WWW", (0, 3, (3, 0, 0)), "target", (0,)),
        ({"ending": Target(3)}, "WWLLLWW", (0, 2, (4, 0, 0)), "target", (0,)),
        ({"ending": Target(3)}, "WWLWW", (1, 2, (2, 2, 0)), None, (0, 1)),
        ({"ending": Pot(1)}, "WW", (0, 2, (2, 0, 0), 1), None, (0,)),
        ({"ending": Pot(1)}, "WWLWW", (1, 2, (2, 1, 0), 0), "pot", (0,)),
        ({"ending": Pot(2), "players": 4}, "LWWW", (1, 3, (0, 3, 0, 0), 5), None, (1,)),
        ({"ending": Open()}, "W" * 300, (0, 300, (300, 0, 0)), None, (0,)),
        ({"house_rules": LONGEST}, "W", (0, 1, (0, 0, 0)), None, ()),
        ({"house_rules": LONGEST}, "WWWLLLWW", (0, 2, (3, 0, 0)), None, (0,)),
        ({"house_rules": LONGEST}, "WWWLLLWWWWW", (0, 5, (5, 0, 0)), None, (0,)),
    ],
)
def test_keeping_score(settings, duels, standing, ended_by, winners):
    settings, outcomes = Settings(**settings), [OUTCOMES[duel] for duel in duels]
    now = scoring.start(settings)
    for outcome in outcomes:
        now = scoring.after_duel(settings, now, outcome)
    assert now == Standing(*standing) == after_outcomes(outcomes, settings).standing
    assert (scoring.ended_by(settings, now), scoring.winners(now)) == (ended_by, winners)


def test_points_for():
    assert [scoring.points_for(n) for n in (0, 1, 2, 3, 4, 1000)] == [0, 0, 2, 1, 1, 1]


def test_a_standing_without_scores_has_no_winner_to_name():
    with pytest.raises(Poker10Error, match="needs one score for each seat"):
        scoring.winners(Standing(0, 0, ()))


def test_one_point_is_enough_to_win():
    assert scoring.winners(Standing(0, 0, (0, 1, 0))) == (1,)


@pytest.mark.rule("end.winners")
def test_no_duel_follows_the_end():
    with pytest.raises(IllegalAction) as caught:
        scoring.after_duel(Settings(), Standing(0, 0, (10, 0, 0)), Outcome.LOSS)
    assert (caught.value.code, caught.value.rule) == ("game_over", "end.winners")


@pytest.mark.parametrize(
    ("ending", "standing", "message"),
    [
        (Open(), Standing(0, 0, (0, 0)), "each seat"),
        (Open(), Standing(0, 0, (0, 0, 0, 0)), "each seat"),
        (Open(), Standing(3, 0, (0, 0, 0)), "each seat"),
        (Open(), Standing(4, 0, (0, 0, 0)), "each seat"),
        (Open(), Standing(-1, 0, (0, 0, 0)), "negative"),
        (Open(), Standing(0, -1, (0, 0, 0)), "negative"),
        (Open(), Standing(0, 0, (0, -2, 0)), "negative"),
        (Pot(1), Standing(0, 0, (4, 0, 0), -1), "negative"),
        (Open(), Standing(0, 0, (0, 0, 0), 0), "The pot"),
        (Pot(1), Standing(0, 0, (0, 0, 0)), "The pot"),
        (Pot(1), Standing(0, 0, (2, 0, 0), 3), "The pot"),
        (Pot(1), Standing(0, 0, (0, 0, 0), 2), "The pot"),
    ],
)
def test_a_standing_must_fit_its_table(ending, standing, message):
    with pytest.raises(Poker10Error, match=message):
        scoring.after_duel(Settings(ending=ending), standing, Outcome.WIN)


def test_a_standing_copied_from_paper_goes_on():
    after = scoring.after_duel(
        Settings(ending=Pot(1000)), Standing(2, 1, (5, 0, 3), 2992), Outcome.WIN
    )
    assert after == Standing(2, 2, (5, 0, 5), 2990)


@pytest.mark.parametrize(
    "call",
    [
        lambda: scoring.start(None),
        lambda: scoring.after_duel(Settings(), Standing(0, 0, (0, 0, 0)), "win"),
        lambda: scoring.after_duel(Settings(), (0, 0, (0, 0, 0)), Outcome.WIN),
        lambda: scoring.after_duel(Settings(), Standing(0, 0, [0, 0, 0]), Outcome.WIN),
        lambda: scoring.after_duel(Settings(), Standing(True, 0, (0, 0, 0)), Outcome.WIN),
        lambda: scoring.winners((0, 0, 0)),
        lambda: scoring.points_for(True),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError):
        call()


def test_large_equal_scores_share_the_win():
    assert scoring.winners(Standing(0, 0, (int("1000"), 0, int("1000")))) == (0, 2)


def test_a_standing_may_have_no_zero():
    after = scoring.after_duel(Settings(ending=Pot(5)), Standing(1, 2, (2, 2, 2), 9), Outcome.WIN)
    assert after == Standing(1, 3, (2, 3, 2), 8)
