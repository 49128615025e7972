"""``Game``, against the independent model."""

import copy
import json
import pickle
import random
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest

from poker10_ref import (
    Challenge,
    Declare,
    FormatError,
    Game,
    HouseRules,
    IllegalAction,
    Mode,
    Open,
    Poker10Error,
    Pot,
    ReplayError,
    Settings,
    StaleMove,
    Stop,
    Target,
    record,
    wire,
)
from poker10_ref.record import Record
from poker10_ref.text import Words
from tests import model
from tests.helpers import GOLDEN, SAMPLE, random_game

NAMES = ("Ana", "Ben", "Chloé")
HIGH = Declare(0, Mode.HIGH)


def go_on(game, steps, rng):
    for _ in range(steps):
        if game.state.winners is not None:
            break
        if (seat := game.state.to_act) is None:
            game.deal(rng)
        else:
            seen = game.view(seat)
            game.play(seat, rng.choice(seen.legal), seen.step)
    return game


def dealt():
    return Game.from_record(Record(Settings(), SAMPLE[:1], NAMES))


@pytest.mark.parametrize(
    "settings",
    [
        Settings(ending=Target(3)),
        Settings(players=4, first_base=2, ending=Pot(1)),
        Settings(ending=Open(), house_rules=HouseRules(tie="base_loses")),
    ],
)
def test_each_history_is_the_models_from_every_step(settings):
    game = go_on(Game(settings), 66, random.Random(1))
    if game.state.winners is None:
        game.stop()
    naive, seats = model.Game(wire.encode(settings)), [None, *range(settings.players)]
    expected = {seat: [] for seat in seats}
    for action in wire.encode(game.record.actions):
        assert naive.act(action) is None
        for seat in seats:
            expected[seat].append(model.canonical(naive.view(seat)))
    for seat in seats:
        whole = game.history(seat)
        assert [model.canonical(wire.encode(seen)) for seen in whole] == expected[seat]
        assert whole[-1] == game.view(seat)
        for since in (-(10**9), *range(-1, len(whole) + 2), 10**30):
            assert game.history(seat, since) == whole[max(since, 0) :]


def test_a_seed_gives_the_same_game_as_the_functions():
    assert go_on(Game(Settings()), 10_000, random.Random(7)).record == random_game(Settings(), 7)


def test_without_a_generator_deals_differ():
    games = [Game(Settings()) for _ in range(3)]
    for game in games:
        game.deal()
    assert len({game.record.actions for game in games}) == 3


@pytest.mark.parametrize("ending", ["pot", "stop", "target"])
def test_a_released_record_opens_whole(ending):
    saved = record.load(GOLDEN / f"v1-{ending}.json")
    game = Game.from_record(saved)
    assert (game.record, game.state) == (saved, [*record.replay(saved)][-1])
    assert len(game.history(0)) == len(saved.actions)


def test_an_illegal_record_is_refused_with_its_place():
    with pytest.raises(ReplayError) as caught:
        Game.from_record(Record(Settings(), [*SAMPLE[:2], HIGH]))
    assert (caught.value.index, caught.value.code) == (2, "wrong_phase")


def test_a_record_and_the_names_given_do_not_follow_later_changes():
    names = list(NAMES)
    game = Game(Settings(), names)
    before = game.record
    names.clear()
    game.stop()
    assert (before.actions, game.record) == ((), Record(Settings(), [Stop()], NAMES))


@pytest.mark.parametrize(
    "call, error",
    [
        (lambda game: game.play(0, HIGH, step=0), StaleMove),
        (lambda game: game.play(0, HIGH, step=2), StaleMove),
        (lambda game: game.play(0, HIGH, step=10**5000), StaleMove),
        (lambda game: game.play(1, Challenge(1, 0), step=0), StaleMove),
        (lambda game: game.play(0, HIGH, step=True), TypeError),
        (lambda game: game.play(0, HIGH, step="1"), TypeError),
        (lambda game: game.play(0, wire.encode(HIGH)), TypeError),
        (lambda game: game.play(1, HIGH), IllegalAction),
        (lambda game: game.play(1, Declare(1, Mode.LOW), step=1), IllegalAction),
        (lambda game: game.play(0, Stop()), IllegalAction),
        (lambda game: game.play(0, SAMPLE[0]), IllegalAction),
        (lambda game: game.deal(), IllegalAction),
        (lambda game: game.view(3), Poker10Error),
        (lambda game: game.history(3, since=1), Poker10Error),
        (lambda game: game.history(-1), Poker10Error),
        (lambda game: game.history(0, since=None), TypeError),
        (lambda game: setattr(game, "state", game.state), AttributeError),
        (lambda game: Game(None), TypeError),
        (lambda game: Game(Settings(), "Ana"), TypeError),
        (lambda game: Game(Settings(players=4), NAMES), FormatError),
        (lambda game: Game.from_record("{}"), TypeError),
    ],
)
def test_a_refused_call_changes_nothing(call, error):
    game, twin = dealt(), dealt()
    with pytest.raises(error):
        call(game)
    assert (game.state, game.record, game.history(0)) == (twin.state, twin.record, twin.history(0))


@pytest.mark.parametrize("sent", ["1", 1.5, True, [0, 1, 2], {"0": "A", "1": "B", "2": "C"}])
@pytest.mark.parametrize(
    "field, call",
    [
        ("seat", lambda sent: dealt().play(sent, HIGH)),
        ("step", lambda sent: dealt().play(0, HIGH, sent)),
        ("seat", lambda sent: dealt().view(sent)),
        ("since", lambda sent: dealt().history(0, sent)),
        ("names", lambda sent: Game(Settings(), sent)),
        ("names", lambda sent: Words("en", sent)),
        ("language", lambda sent: Words([sent])),
    ],
)
def test_a_requests_field_of_another_json_type_is_malformed(field, call, sent):
    with pytest.raises(Poker10Error) as raised:
        call(sent)
    assert isinstance(raised.value, TypeError)
    assert raised.value.code == "malformed"
    assert Words("fr").refusal(raised.value).startswith(f"La valeur de {field}")


def test_a_mistake_in_the_program_is_not_blamed_on_the_client():
    with pytest.raises(TypeError) as raised:
        dealt().play(0, wire.encode(HIGH))
    assert not isinstance(raised.value, Poker10Error)


def test_a_refused_deal_leaves_the_generator_alone():
    rng = random.Random(0)
    with pytest.raises(IllegalAction):
        dealt().deal(rng)
    assert rng.getstate() == random.Random(0).getstate()


def test_nothing_follows_the_end():
    game = dealt()
    game.stop()
    for call in (game.stop, game.deal, lambda: game.play(0, HIGH)):
        with pytest.raises(IllegalAction, match="game_over"):
            call()
    assert game.record.actions == (SAMPLE[0], Stop())


def test_a_move_that_is_legal_again_in_a_later_duel_is_stale():
    game = go_on(dealt(), 7, rng := random.Random(0))
    while HIGH not in game.view(0).legal:
        go_on(game, 7, rng)
    with pytest.raises(StaleMove):
        game.play(0, HIGH, step=1)


def test_of_two_threads_that_play_one_step_only_one_does():
    game, both = dealt(), Barrier(2)

    def wait_for_the_other(frame, event, _):
        if event == "call" and frame.f_code.co_name == "apply_move":
            with suppress(BrokenBarrierError):  # The other is kept out, so it never comes.
                both.wait(timeout=0.2)

    def play(mode):
        sys.setprofile(wait_for_the_other)
        try:
            return game.play(0, Declare(0, mode), step=1)
        except StaleMove:
            return "stale"
        finally:
            sys.setprofile(None)

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(play, Mode)) == {None, "stale"}
    assert len(game.record.actions) == game.state.step == 2


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_a_game_of_its_own(clone):
    game = dealt()
    other = clone(game)
    other.play(0, HIGH)
    game.stop()
    assert other.record == Record(Settings(), [SAMPLE[0], HIGH], NAMES)
    assert game.record == Record(Settings(), [SAMPLE[0], Stop()], NAMES)


def test_games_that_differ_only_in_their_cards_show_the_same():
    def shown(game):
        for reader in (vars, list, dict, json.dumps, wire.encode):
            with pytest.raises(TypeError):
                reader(game)
        names = [name for name in (*dir(game), *Game.__slots__) if not name.startswith("__")]
        values = [getattr(game, name, None) for name in names if name != "_lock"]
        return repr([game, *values]), json.dumps([game, *values], default=str)

    one, other = (go_on(Game(Settings()), 4, random.Random(seed)) for seed in (1, 2))
    assert one.state != other.state and shown(one) == shown(other)


def work(game):
    """The Python calls made, and the bytes needed for a moment, by a duel and what it showed."""
    calls, rng = [], random.Random(0)
    tracemalloc.start()
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(None))
    try:
        for _ in range(7):
            go_on(game, 1, rng).history(0, since=game.state.step - 1)
    finally:
        sys.setprofile(None)
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return len(calls), peak - kept


def test_a_late_duel_is_no_more_work_than_the_first():
    young = Game(Settings(ending=Open()))
    old = go_on(Game(Settings(ending=Open())), 7 * 2000, random.Random(0))
    (first_calls, first_bytes), (late_calls, late_bytes) = work(young), work(old)
    assert late_calls < 1.5 * first_calls
    assert late_bytes < first_bytes + 20_000  # One copy of the actions would take 112,000.
