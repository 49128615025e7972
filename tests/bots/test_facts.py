"""The figures that the pages show, against fresh samples from another seed."""

import random
from math import sqrt
from statistics import fmean, stdev

import numpy as np
import pytest

from poker10_ref import HouseRules, Mode, scoring
from poker10_ref.analysis._hands import number, rankings
from tools.facts import GAMES, OTHER_RANKINGS, Share, games, samples, shares
from tools.facts.readings import strengths

SEED, LETTERS = 2, "23456789TJQKA"


def agree(shipped, fresh):
    """Within four standard errors, and the two cases that so few leave in doubt."""
    if not (shipped.trials and fresh.trials):
        return shipped.trials + fresh.trials < 100
    both = (shipped.hits + fresh.hits) / (shipped.trials + fresh.trials)
    spread = 1 / shipped.trials + 1 / fresh.trials
    return abs(shipped.value - fresh.value) <= 4 * sqrt(both * (1 - both) * spread) + 2 * spread


def test_a_share_that_is_a_point_out_disagrees():
    assert agree(Share(690_000, 1_000_000), Share(69_200, 100_000))
    assert not agree(Share(700_000, 1_000_000), Share(69_000, 100_000))


@pytest.mark.parametrize(
    ("sample", "duels"),
    [
        (samples.good_play, 200_000),
        (samples.bulk_matches, 100_000),
        pytest.param(samples.house_matches, 100_000, marks=pytest.mark.slow),
        pytest.param(samples.exploits, 50_000, marks=pytest.mark.slow),
        pytest.param(samples.search_matches, 60, marks=pytest.mark.slow),
    ],
)
def test_the_shipped_shares(sample, duels):
    fresh = dict(sample(duels, SEED))
    assert fresh and [name for name in fresh if not agree(shares()[name], fresh[name])] == []


@pytest.mark.parametrize(
    ("base", "others"), [("novice", "expert"), ("expert", "regular"), ("regular", "novice")]
)
def test_the_bulk_matches_are_those_of_the_real_bots(base, others):
    fresh = samples.engine_match(base, others, 3, 300, SEED)
    assert agree(shares()[f"match/3/{base}/{others}"], fresh)


@pytest.mark.parametrize("players", [3, 4])
def test_the_expert_is_no_worse_than_regular_under_any_ranking(players):
    """Each is base against the other. A tenth of a point is the sample's error."""
    share = {name: each.value for name, each in shares().items()}
    assert share[f"match/{players}/expert/regular"] > share[f"match/{players}/regular/expert"]
    for name in OTHER_RANKINGS:
        table = f"house/{players}/{name}"
        assert share[f"{table}/expert"] > share[f"{table}/regular"] - 0.001


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_games(name):
    settings, rng, results = GAMES[name], random.Random(SEED), []
    wins, ties = (shares()[f"{settings.players}/{kind}"].value for kind in ("wins", "ties"))
    for _ in range(150):
        standing, duels = scoring.start(settings), 0
        while not scoring.ended_by(settings, standing):
            (outcome,) = rng.choices(list(scoring.Outcome), [wins, 1 - wins - ties, ties])
            standing, duels = scoring.after_duel(settings, standing, outcome), duels + 1
        winners = scoring.winners(standing)
        results.append([duels, *((s in winners) / len(winners) for s in range(settings.players))])
    for figure, sample in zip(games()[name].figures, zip(*results, strict=True), strict=True):
        assert figure == pytest.approx(fmean(sample), abs=4 * stdev(sample) / sqrt(len(sample)))


@pytest.mark.parametrize(
    ("reading", "mode", "better", "worse"),
    [
        ("ten=above", Mode.HIGH, "JTT4", "K853"),
        ("ten=below", Mode.LOW, "9TTK", "2KKK"),
        ("low_order=highest_first", Mode.LOW, "2346", "A579"),
        ("ten=net", Mode.HIGH, "JTTT", "AK22"),
        ("ten=net", Mode.LOW, "9TKK", "AJJJ"),
        ("sum", Mode.HIGH, "K999", "A222"),
        ("sum", Mode.LOW, "2346", "A579"),
        ("poker", Mode.HIGH, "2345", "AAKQ"),
        ("poker", Mode.LOW, "KKQ9", "A235"),
    ],
)
def test_each_reading_turns_a_standard_result_round(reading, mode, better, worse):
    pair = number(*np.array([[LETTERS.index(rank) for rank in hand] for hand in (better, worse)]).T)
    standard = rankings(HouseRules())[mode is Mode.LOW].strength
    assert np.diff(strengths(reading, mode)[pair]) < 0 < np.diff(standard[pair])


def test_what_the_strategy_page_says_in_words():
    share = {name: each.value for name, each in shares().items() if each.trials > 400}
    assert share["low/2"] < 0.5 < share["low/3"]
    assert share["expose/poor/0"] < 0.5 < share["expose/other/0"]
    for mode, idle, counted in (("high", "23456789T", "J"), ("low", "KQJT", "98765")):
        assert min(share[f"centre/{mode}/{rank}"] for rank in idle) > 0.8
        assert all(0.1 < share[f"challenge/{mode}/{rank}"] < 0.45 for rank in counted)
    assert all(0.25 < share[f"centre/low/{rank}"] < 0.75 for rank in "98765")
    assert share["centre/high/J"] < 0.25 and share["centre/low/A"] < 0.05
    length = {name: each.figures[0] for name, each in games().items()}
    assert length["3/10"] < length["4/10"] < 1.25 * length["3/10"] < length["3/pot"] / 2
    assert all(each.figures[1] == max(each.figures[1:]) for each in games().values())
