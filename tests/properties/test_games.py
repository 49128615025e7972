"""Whole games, from Hypothesis."""

import json
import pickle
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from poker10_ref import (
    Game,
    IllegalAction,
    Phase,
    Stop,
    apply,
    legal_actions,
    new_game,
    record,
    resample,
    strategies,
    view,
    wire,
)
from tests import model
from tests.schemas import validator


def viewers(state):
    return [*range(state.settings.players), None]


def refusal(state, action):
    try:
        apply(state, action)
    except IllegalAction as error:
        return error
    return None


class EngineAndModel(RuleBasedStateMachine):
    @initialize(table=strategies.settings())
    def start(self, table):
        self.state, self.model = new_game(table), model.Game(wire.encode(table))

    def act(self, action):
        error = refusal(self.state, action)
        assert self.model.act(wire.encode(action)) == (error and error.code)
        if error is None:
            self.state = apply(self.state, action)

    @rule(data=st.data(), steps=st.sampled_from([8, 1, 16, 3, 40]))
    def play_on(self, data, steps):
        for _ in range(steps):
            if self.state.phase is Phase.DEAL:
                self.act(data.draw(strategies.deals(self.state.settings.players)))
            elif self.state.phase is not Phase.OVER:
                self.act(data.draw(st.sampled_from(legal_actions(self.state))))

    @rule(data=st.data())
    def try_anything(self, data):
        self.act(data.draw(strategies.actions(self.state)))

    @invariant()
    def agree(self):
        for seat in viewers(self.state):
            ours = wire.encode(view(self.state, seat))
            assert model.canonical(ours) == model.canonical(self.model.view(seat))


@pytest.mark.rule("setup.players", "duel.deal", "duel.declare", "duel.expose", "duel.challenge")
@pytest.mark.rule("duel.lay", "duel.defend", "duel.showdown", "duel.order", "secret.centre")
@pytest.mark.rule("secret.hands", "secret.face-down", "rank.ace", "rank.count", "rank.cards")
@pytest.mark.rule("rank.tie", "score.streak", "score.lone-win", "score.loss", "score.defender")
@pytest.mark.rule("score.tie", "end.target", "end.pot", "end.stop", "end.winners")
def test_whole_games_agree_with_the_model():
    """Whole games with illegal actions mixed in give the naive engine's refusals and views."""
    run_state_machine_as_test(EngineAndModel, settings=settings(stateful_step_count=30))


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@given(strategies.records(max_duels=8), st.data())
def test_a_history_is_the_models_views(played, data):
    """``Game.history``, for any seat and from any step, is the naive engine's views since then."""
    game, naive = Game.from_record(played), model.Game(wire.encode(played.settings))
    seat = data.draw(st.sampled_from(viewers(game.state)))
    since, expected = data.draw(st.integers(-1, game.state.step + 1)), []
    for action in wire.encode(played.actions):
        assert naive.act(action) is None
        expected.append(model.canonical(naive.view(seat)))
    sent = [model.canonical(wire.encode(seen)) for seen in game.history(seat, since)]
    assert sent == expected[max(since, 0) :]


def rewritten(value, cards, seat, by_seat, key=None):
    """JSON with each card, each seat and each list that is indexed by seat mapped."""
    if isinstance(value, dict):
        return {name: rewritten(item, cards, seat, by_seat, name) for name, item in value.items()}
    if isinstance(value, list):
        items = [
            rewritten(item, cards, seat, by_seat, "seat" if key == "winners" else None)
            for item in value
        ]
        if key in ("hands", "scores", "exposed"):
            return by_seat(items)
        return sorted(items) if key == "winners" else items
    if key in ("seat", "base", "first_base", "to_act", "defender", "winner") and value is not None:
        return seat(value)
    return cards.get(value, value)


def check_symmetry(game, cards, turn):
    players = game.settings.players

    def mapped(value):
        return rewritten(
            wire.encode(value),
            cards,
            lambda s: (s + turn) % players,
            lambda x: x[-turn:] + x[:-turn],
        )

    actions = map(wire.decode_action, mapped(game.actions))
    twin = record.Record(wire.decode_settings(mapped(game.settings)), actions)
    for ours, theirs in zip(record.replay(game), record.replay(twin), strict=True):
        seat = viewers(ours)[ours.step % (players + 1)]
        other = wire.encode(view(theirs, None if seat is None else (seat + turn) % players))
        assert model.canonical(mapped(view(ours, seat))) == model.canonical(other)


@pytest.mark.rule("rank.tie")
@given(strategies.records(max_duels=8), st.permutations("cdhs"))
def test_relabelling_suits_changes_nothing_else(game, suits):
    """Relabelling the suits of a game changes nothing else."""
    new = dict(zip("cdhs", suits, strict=True))
    check_symmetry(game, {card: card[0] + new[card[1]] for card in model.PACK}, 0)


@pytest.mark.rule("setup.players", "score.loss", "duel.expose")
@given(strategies.records(max_duels=8), st.integers(1, 2))
def test_rotating_seats_changes_nothing_else(game, turn):
    """Rotating the seats of a game changes nothing else."""
    check_symmetry(game, {}, turn)


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@given(strategies.records(max_duels=3), st.data(), st.integers())
def test_no_text_depends_on_a_hidden_card(game, data, seed):
    """A refusal's message, and a state's ``repr``, are the same whatever the hidden cards are."""
    for state in list(record.replay(game))[-8:]:
        action = data.draw(strategies.actions(state))
        seat = getattr(action, "seat", None)
        twin = resample(view(state, seat if seat in viewers(state) else None), random.Random(seed))
        assert repr(refusal(state, action)) == repr(refusal(twin, action))
        assert (repr(state), str(state)) == (repr(twin), str(twin))


@given(strategies.records(max_duels=6), st.integers())
def test_resample_gives_back_the_view_and_a_playable_state(game, seed):
    rng = random.Random(seed)
    for state in record.replay(game):
        for seat in viewers(state):
            twin = resample(view(state, seat), rng)
            assert view(twin, seat) == view(state, seat)
            if view(twin, None).duel:
                duels = [view(twin, other).duel for other in range(len(twin.scores))]
                dealt = {card for duel in duels for card in (*duel.hand, duel.centre)} - {None}
                assert len(dealt) == 4 * len(duels) + 1
            while moves := legal_actions(twin):
                twin = apply(twin, rng.choice(moves))
            assert twin.phase in (Phase.DEAL, Phase.OVER)


@given(strategies.records(max_duels=4), st.text())
def test_round_trips_hold_at_every_step(game, name):
    names = [name] * game.settings.players
    for step, state in enumerate(record.replay(game)):
        so_far = replace(game, actions=game.actions[:step], names=names)
        assert record.loads(record.dumps(so_far).encode()) == so_far
        assert pickle.loads(pickle.dumps(state)) == state
        for seat in viewers(state):
            seen = view(state, seat)
            assert wire.decode_view(json.loads(json.dumps(wire.encode(seen)))) == seen
    validator("view").validate(wire.encode(view(state, state.to_act)))
    validator("record").validate(json.loads(record.dumps(so_far)))


@given(strategies.states())
def test_a_game_that_is_not_over_can_go_on(state):
    assert (state.phase in (Phase.DEAL, Phase.OVER)) != bool(legal_actions(state))
    assert (state.phase is Phase.OVER) == (refusal(state, Stop()) is not None)
