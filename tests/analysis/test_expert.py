import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from poker10_ref import (
    Challenge,
    Choice,
    Declare,
    Defend,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Poker10Error,
    Settings,
    bots,
    new_game,
    view,
    wire,
)
from poker10_ref._solved import solution as solutions
from poker10_ref.analysis._hands import rankings
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._simulation import pick
from poker10_ref.analysis._strategy import expert_strategy
from tests.analysis.duels import STANDARD, one, standard_expert, turns
from tests.bots import tables
from tests.bots.tables import suitless
from tests.helpers import environment
from tools.expert.files import encode
from tools.expert.matches import Novice, simulate
from tools.facts.thumb import Thumb

FOLDER = files("poker10_ref.bots") / "data"


def test_advice_covers_the_legal_moves_in_any_view_and_ignores_suits_and_the_score():
    rng = random.Random(0)
    for seen in tables.turns(250, tables.RANKINGS):  # Random play leaves the expert's own path.
        advice = bots.advise(seen)
        assert tuple(advice) == seen.legal
        assert sum(advice.values()) == pytest.approx(1) and min(advice.values()) >= 0
        assert len({(suitless(m), p) for m, p in advice.items()}) == len({*map(suitless, advice)})
        assert bots.advise(replace(seen, streak=4, scores=(9,) * len(seen.scores))) == advice
        assert advice[bots.expert(seen, rng)] > 0


def test_the_expert_mixes_every_kind_of_move_as_advised():
    mixed = {}
    for seen in tables.turns(150):
        chances = Counter()
        for move, chance in bots.advise(seen).items():
            chances[suitless(move)] += chance
        if max(chances.values()) < 0.8:
            mixed[type(seen.legal[0])] = seen
    assert set(mixed) == {Declare, Expose, Challenge, Lay, Defend}
    for seen in mixed.values():
        rng = random.Random(1)
        played = Counter(bots.expert(seen, rng) for _ in range(300))
        assert {m: played[m] / 300 for m in seen.legal} == pytest.approx(bots.advise(seen), abs=0.1)
        assert bots.expert(seen, random.Random(2)) == bots.expert(seen, random.Random(2))
        assert bots.expert(seen) in seen.legal


@pytest.mark.parametrize(
    ("players", "rules"), [(3, STANDARD), (4, STANDARD), (4, tables.RANKINGS[-1])]
)
def test_the_bot_and_the_bulk_simulation_play_one_strategy(players, rules):
    """The measurements are made on the second, so they hold for the first."""
    bulk = (
        standard_expert(players) if rules == STANDARD else Solved(expert_strategy(players, rules))
    )
    duels, rng, times = simulate([Novice()] * players, rules, 30, 3), np.random.default_rng(0), 8000
    for index in range(30):
        settings = Settings(players=players, house_rules=rules, first_base=index % players)
        d = type(duels)(*(np.repeat(array[..., [index]], times, axis=-1) for array in duels))
        defender, face_up, unused = bulk.attack(rng, d.hands[0], d.centre, d.mode, d.exposed)
        hand, met = pick(d.hands[1:], d.defender - 1), defender == d.defender
        same = [
            bulk.declare(rng, d.hands[0], d.centre) == d.mode,
            *(
                bulk.expose(rng, d.hands[seat], d.mode, d.exposed[: seat - 1]) == shown
                for seat, shown in enumerate(d.exposed, 1)
            ),
            met,
            met & (face_up == d.face_up) & (unused == d.unused),
            bulk.defend(rng, hand, d.mode, d.exposed, d.defender, d.face_up) == d.takes_centre,
        ]
        advised = [
            sum(p for each, p in bots.advise(seen).items() if suitless(each) == suitless(move))
            for seen, move in turns(one(duels, index), settings)
        ]
        advised[-2] *= advised[-3]
        assert advised == pytest.approx([each.mean() for each in same], abs=0.025)


def last_view(hands, centre, mode, shown):
    """Seat 0 is to announce or, given a mode, seat 1 to defend behind its card at ``shown``."""
    dealt = tables.deal(*hands, centre=centre)
    base, defender, other = dealt.hands
    moves = [
        Declare(0, mode or Mode.HIGH),
        Expose(1, defender[shown]),
        Expose(2, other[0]),
        Challenge(0, 1),
        Lay(0, base[0], base[1:3]),
    ]
    *_, state = tables.states(Settings(), [dealt, *moves] if mode else [dealt])
    return view(state, state.to_act)


@pytest.mark.parametrize(
    ("hands", "centre", "mode", "move"),
    [
        (("KKQJ", "2345", "6789"), "Q", None, Declare(0, Mode.HIGH)),
        (("2234", "KQJ5", "6789"), "3", None, Declare(0, Mode.LOW)),
        (("KQ52", "AKJ4", "6789"), "3", Mode.HIGH, Defend(1, Choice.EXPOSED)),
        (("KQ52", "2KJ4", "6789"), "3", Mode.HIGH, Defend(1, Choice.CENTRE)),
        (("4356", "A257", "6789"), "3", Mode.LOW, Defend(1, Choice.EXPOSED)),
        (("4356", "KA27", "6789"), "3", Mode.LOW, Defend(1, Choice.CENTRE)),
    ],
)
def test_obvious_moves(hands, centre, mode, move):
    assert bots.advise(last_view(hands, centre, mode, 0))[move] > 0.99


def test_a_view_without_a_move_is_refused():
    for ask in (bots.advise, bots.expert):
        with pytest.raises(Poker10Error, match="dealt first"):
            ask(view(new_game(Settings()), 0))
        with pytest.raises(TypeError, match="must be View"):
            ask(new_game(Settings()))


def test_a_route_returns_the_advice_as_a_list():
    seen, app = next(tables.turns(1)), FastAPI()
    advice = bots.advise(seen).items()
    app.get("/")(lambda: [{"move": move, "chance": chance} for move, chance in advice])
    assert TestClient(app).get("/").json() == [
        {"move": wire.encode(move), "chance": chance} for move, chance in advice
    ]


def test_rules_that_do_not_rank_leave_the_advice_alone():
    rules = HouseRules(tie="base_loses", scoring="longest_streak")
    for seen in tables.turns(3):
        other = replace(seen, settings=replace(seen.settings, house_rules=rules))
        assert bots.advise(other) == bots.advise(seen)


def test_the_data_is_small_complete_and_ranked_by_the_engine():
    tables_by_file = {solutions.file_name(n, r): r for n in (3, 4) for r in tables.RANKINGS}
    assert {file.name for file in FOLDER.iterdir()} == set(tables_by_file)
    assert sum(len(file.read_bytes()) for file in FOLDER.iterdir()) < 1_500_000
    for name, rules in tables_by_file.items():
        solution = solutions.shipped(name)
        assert solution.strength == [ranking.strength.tolist() for ranking in rankings(rules)]
        strategy = expert_strategy(solution.players, rules)
        assert solutions.read(encode(strategy)) == solution


def test_the_expert_needs_only_the_standard_library_and_loads_its_data_on_first_use():
    script = """
from poker10_ref import Game, Settings, bots
from poker10_ref._solved.solution import shipped
game = Game(Settings())
game.deal()
print(shipped.cache_info().currsize)
while (seat := game.state.to_act) is not None:
    game.play(seat, bots.expert(game.view(seat)))
print(shipped.cache_info().currsize)
"""
    command = [sys.executable, "-S", "-c", script]  # Without site-packages.
    assert subprocess.check_output(command, env=environment(), text=True).split() == ["0", "1"]


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("rules", tables.RANKINGS, ids=lambda r: f"{r.ten}-{r.low_order}")
def test_the_bulk_rules_of_thumb_are_the_regular_bot(players, rules):
    duels = simulate([Thumb(rules)] * players, rules, 100, seed=0)
    for index in range(100):
        for seen, move in turns(one(duels, index), Settings(players=players, house_rules=rules)):
            assert suitless(bots.regular(seen)) == suitless(move)
