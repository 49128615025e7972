"""The OpenSpiel example."""

import random
import re

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import outcome_sampling_mccfr
from open_spiel.python.tests import games_sim_test

from docs.examples.openspiel_duel import searcher
from poker10_ref import Poker10Error, encoding, view, wire

tables = pytest.mark.parametrize("players", [3, 4])


def load(players=3):
    return pyspiel.load_game("python_poker10_duel", {"players": players})


def played(*labels):
    state = load().new_initial_state()
    for label in labels:
        state.apply_action(state.string_to_action(label))
    return state


def dealing(ranks):
    return [f"deal {rank}" for rank in ranks.replace(" ", "")]


@tables
def test_it_passes_openspiels_own_tests(players):
    pyspiel.random_sim_test(load(players), num_sims=5, serialize=True, verbose=False)
    np.random.seed(0)
    games_sim_test.GamesSimTest().sim_game(load(players))


@pytest.mark.parametrize(
    ("ranks", "defence", "returns"),
    [
        ("A972 JJ53 K864 Q", "centre", [-1, 0.5, 0.5]),  # The original's example (§2.6).
        ("A972 JJ53 K864 Q", "exposed", [1, -0.5, -0.5]),
        ("A972 A973 K864 Q", "centre", [0, 0, 0]),
    ],
)
def test_returns_follow_the_showdown(ranks, defence, returns):
    moves = ["declare high", "expose 3", "expose K", "challenge 1", "lay 9 over A7"]
    state = played(*dealing(ranks), *moves, f"defend {defence}")
    assert state.is_terminal() and state.returns() == returns


def test_chance_deals_from_one_pack():
    chances = dict(played(*dealing("AAAA K")).chance_outcomes())
    assert chances == {**dict.fromkeys(range(11), 4 / 47), 11: 3 / 47}


def test_moves_that_differ_only_in_suits_are_one_action():
    state = played(*dealing("KK77 9992 5432 A"), "declare low")
    assert [state.action_to_string(id) for id in state.legal_actions()] == ["expose 9", "expose 2"]
    assert state.legal_actions() == [2, 5]


@tables
def test_any_action_has_a_name_in_any_state_so_a_history_can_be_printed(players):
    rng = random.Random(players)
    for _ in range(10):
        state, told = load(players).new_initial_state(), []
        while not state.is_terminal():
            player, action = state.current_player(), rng.choice(state.legal_actions())
            told.append(state.action_to_string(action))
            if player >= 0:
                move = wire.encode(encoding.move_for(view(state.table, player), action))
                words = [move.pop("type"), *(str(v) for k, v in move.items() if k != "seat")]
                assert told[-1].replace("over", "").replace(" ", "") == re.sub(
                    r"(?<=[2-9TJQKA])[cdhs]|\W", "", "".join(words)
                )
            state.apply_action(action)
        assert [state.action_to_string(e.player, e.action) for e in state.full_history()] == told
    for moment in (state, load(players).new_initial_state()):
        assert all(moment.action_to_string(seat, id) for seat in range(players) for id in range(23))


def test_the_search_is_never_given_the_real_cards():
    """With one seed, it moves alike whatever the cards that it cannot see."""
    for seed in range(3):
        moves = {
            searcher(load(), seed, simulations=20).step(played(*dealing(f"Q963 {others} J")))
            for others in ("AAAA KKKK", "2222 4444", "KKKK TTTT")
        }
        assert len(moves) == 1


@pytest.mark.parametrize(("hand", "mode"), [("KKQJ", "high"), ("5432", "low")])
def test_the_search_announces_what_suits_its_hand(hand, mode):
    state = played(*dealing(f"{hand} 9876 9876 T"))
    assert state.action_to_string(searcher(load(), 0, 40).step(state)) == f"declare {mode}"


def test_sampled_cfr_runs_on_it():
    np.random.seed(0)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(load())
    for _ in range(20):
        solver.iteration()
    state = played(*dealing("".join(random.Random(0).sample("23456789TJQKA", 13))))
    assert sum(solver.average_policy().action_probabilities(state).values()) == pytest.approx(1)


def test_what_it_cannot_offer_is_refused():
    with pytest.raises(Poker10Error, match="3 or 4"):
        load(5)
    public = pyspiel.IIGObservationType(
        perfect_recall=True, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    with pytest.raises(ValueError, match="whole view"):
        observation.make_observation(load(), public)
