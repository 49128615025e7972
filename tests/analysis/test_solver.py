from math import perm

import numpy as np
import pytest

from poker10_ref import HouseRules, Settings, bots
from poker10_ref.analysis._hands import HANDS, number, rankings
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._solver import solve
from poker10_ref.analysis._strategy import Strategy, expert_strategy, logistic
from poker10_ref.analysis._sweep import HOLDINGS, PRIOR
from tests.analysis.duels import STANDARD, one, standard_expert, turns
from tools.expert.files import encode
from tools.expert.matches import simulate
from tools.expert.replies import ReplySweep, gains

pytestmark = pytest.mark.slow


def assert_gains(strategy, duels, least, most):
    for gain in gains(strategy, duels):
        assert least < gain.computed < most
        assert gain.played == pytest.approx(gain.computed, abs=4 * gain.error + least / 10)
        assert gain.played + 3 * gain.error < most


def test_no_seat_of_three_gains_half_a_point():
    assert_gains(expert_strategy(3, STANDARD), 1_000_000, 0, 0.005)


def test_the_measure_finds_what_aimless_play_concedes():
    assert_gains(Strategy.blank(3, STANDARD, 1, temperature=1), 200_000, 0.02, 1)


def test_no_seat_of_four_gains_a_point():
    """On a sample of holdings, with the strategy's own groups of ranks, to be quick."""
    strategy, rng = expert_strategy(4, STANDARD), np.random.default_rng(0)
    low, holdings = logistic(strategy.declare.ravel()), rng.choice(len(PRIOR), 6000, p=PRIOR)
    value, best, conceded = 0, np.zeros((2, 6000)), np.zeros(3)
    for mode, declared in enumerate((1 - low, low)):
        sweep = ReplySweep(strategy, mode)
        for part in np.array_split(np.arange(6000), 8):
            base = sweep.add(holdings[part], declared[holdings[part]])
            value += declared[holdings[part]] @ base.value / 6000
            best[mode, part] = sweep.best(base)[0]
        exposures = sweep.exposures(np.minimum(sweep.if_taken, sweep.if_kept).sum(axis=0))
        conceded += [e[:, HANDS, sweep.ranking.rest].min(axis=-1).sum() / 6000 for e in exposures]
    assert 0 < best.max(axis=0).mean() - value < 0.01
    assert (value - conceded > 0).all() and (value - conceded < 0.01).all()


def test_the_advised_attack_is_nearly_the_best_with_every_card_counted():
    """Both opponents' hands together, from the cards that the base cannot see. No sweep is used."""
    strategy, regrets = expert_strategy(3, STANDARD), []
    tables = [(rankings(STANDARD)[m], strategy.shows(m), strategy.takes(m)) for m in (0, 1)]
    orders = np.array([[perm(n, k) for k in range(9)] for n in range(5)], np.float32)
    duels = simulate([standard_expert(3)] * 3, STANDARD, 400, seed=0)
    for duel in (one(duels, index) for index in range(400)):
        (ranking, shows, takes), groups = tables[duel.mode], strategy.group(duel.mode)
        contexts = groups[duel.exposed[::-1]]
        left = 4 - np.bincount([*duel.hands[0], duel.centre], minlength=13)
        held = [
            (HANDS[ranking.hand[e], :, None] == np.arange(13)).sum(axis=1) for e in duel.exposed
        ]
        first, second = (
            shows[duel.exposed[n], n, contexts[n]] / orders[held[n], held[n]].prod(axis=1)
            for n in (0, 1)
        )
        joint = np.outer(first, second)
        for rank in range(13):
            joint *= orders[left[rank], np.arange(5)[:, None] + held[1][:, rank]][held[0][:, rank]]
        (challenging, _), *_ = list(turns(duel, Settings()))[3:]
        values, chances = [], []
        for n, challenged in enumerate(bots.advise(challenging).values()):
            laying, _ = list(turns(duel._replace(defender=n + 1), Settings()))[4]
            behind, shown = joint.sum(axis=1 - n) / joint.sum(), duel.exposed[n]
            for lay, chance in bots.advise(laying).items():
                ranks = np.array([card.rank - 2 for card in (lay.face_up, *lay.face_down)])
                ours = ranking.strength[number(*ranks, np.array(duel.centre))]
                taken, kept = np.sign(ours - ranking.strength[ranking.hand[[duel.centre, shown]]])
                take = takes[ranks[0], shown, n, contexts[n]]
                values.append(behind @ (take * taken + (1 - take) * kept) / 2)
                chances.append(challenged * chance)
        regrets.append(max(values) - np.dot(values, chances))
    assert 0 < np.mean(regrets) < 0.003


def test_a_short_solve_is_repeatable_and_already_beats_the_wrong_ranking():
    rules = HouseRules(ten="favourable", low_order="highest_first")
    strategy, again = (solve(3, rules, rounds=1, groups=2) for _ in range(2))
    assert encode(strategy) == encode(again)
    right, wrong = Solved(strategy), standard_expert(3)
    ours, theirs = (
        simulate([base, other, other], rules, 600_000, seed=0).outcome
        for base, other in ((right, wrong), (wrong, right))
    )
    assert (ours - theirs).mean() > 4 * (ours - theirs).std() / len(ours) ** 0.5


def test_the_holdings_are_those_of_a_pack():
    assert PRIOR.sum() == pytest.approx(1) and len(HOLDINGS) == 1820 * 13 - 13
