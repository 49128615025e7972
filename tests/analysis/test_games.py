import numpy as np
import pytest

from poker10_ref import HouseRules, Open, Poker10Error, Pot, Settings, Target, wire
from poker10_ref.analysis import _games
from tests import model

COUNTS = np.array([7000, 500, 2500])


def by_the_model(settings, win, tie, loss):
    """Every history of outcomes, duel after duel. One is kept of those that reach a standing."""
    json, figures = wire.encode(settings), np.zeros(1 + settings.players)
    going = [((), 1.0)]
    while (left := sum(chance for _, chance in going)) > 1e-9:
        figures[0] += left
        reached = {}
        for history, chance in going:
            for outcome, share in (("win", win), ("tie", tie), ("loss", loss)):
                after = model.standing(json, longer := (*history, outcome))
                if model.ended_by(json, after["scores"], after["pot"]):
                    winners = model.winners(after["scores"])
                    figures[1:][winners] += chance * share / len(winners)
                else:
                    reached.setdefault(str(after), [longer, 0])[1] += chance * share
        going = reached.values()
    return figures


@pytest.mark.parametrize(
    "settings",
    [
        Settings(ending=Target(3)),
        Settings(ending=Pot(2)),
        Settings(players=4, ending=Pot(1), house_rules=HouseRules(tie="base_loses")),
        Settings(ending=Target(3), house_rules=HouseRules(scoring="longest_streak")),
    ],
)
def test_the_chain_agrees_with_the_model(settings):
    found = _games.games(settings, COUNTS, seed=0)
    assert found.sampled == 0
    assert found.figures == pytest.approx(by_the_model(settings, *COUNTS / COUNTS.sum()), abs=1e-6)


def test_the_wait_for_two_wins_in_a_row_and_its_error():
    p, duels = 0.7, 10_000
    found = _games.games(Settings(ending=Target(2)), np.array([7000, 0, 3000]), seed=0)
    assert found.figures[0] == pytest.approx(1 / p + 1 / p**2)
    assert found.figures[1] == pytest.approx(p**2 / (1 - (1 - p**2) ** 3))
    slope = 1 / p**2 + 2 / p**3
    assert found.errors[0] == pytest.approx(slope * (p * (1 - p) / duels) ** 0.5, rel=1e-3)


def test_seats_are_counted_from_the_first_base():
    first, last = (Settings(ending=Target(3), first_base=seat) for seat in (0, 2))
    assert _games.games(last, COUNTS, 0).figures == pytest.approx(
        _games.games(first, COUNTS, 0).figures
    )


def test_sampled_games_agree_with_the_chain_and_carry_the_error_of_the_shares(monkeypatch):
    settings, few = Settings(ending=Pot(2)), COUNTS // 100
    exact = _games.games(settings, few, seed=0)
    monkeypatch.setattr(_games, "MAX_STANDINGS", 0)
    monkeypatch.setattr(_games, "MAX_GAMES", 4000)
    sampled = _games.games(settings, few, seed=0)
    assert sampled.sampled == 4000
    assert sampled.figures == pytest.approx(exact.figures, rel=0.03, abs=0.025)
    assert sampled.errors[:2] == pytest.approx(exact.errors[:2], rel=0.25)
    sure = _games.games(settings, COUNTS * 10**6, seed=0)
    assert 0.004 < sure.errors[1] < (0.25 / 4000) ** 0.5  # A share's variance is at most 1/4.


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (Settings(ending=Open()), "open game"),
        (Settings(ending=Pot(1_000_000)), "too long"),
        (Settings(ending=Target(90), house_rules=HouseRules(scoring="longest_streak")), "too long"),
    ],
)
def test_games_without_an_end_in_reach_are_refused(monkeypatch, settings, cause):
    monkeypatch.setattr(_games, "LONGEST_GAME", 2000)
    with pytest.raises(Poker10Error, match=cause):
        _games.check_length(settings)


@pytest.mark.parametrize("counts", [[0, 0, 1], [3, 1, 0]])
def test_a_base_that_never_won_or_never_lost_is_refused(counts):
    with pytest.raises(Poker10Error, match="simulate more duels"):
        _games.games(Settings(), np.array(counts), seed=0)
