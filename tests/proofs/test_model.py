"""What holds of the model, and so of the engine that equals it."""

import pytest

from tests.proofs import model, model_json
from tests.proofs.games import (
    any_action,
    any_game,
    any_time,
    in_play,
    legal_settings,
    moments,
    well_formed_game,
)
from tests.proofs.logic import every, pick
from tests.proofs.prover import Bug, proof
from tests.proofs.symbols import equal


@pytest.mark.rule("setup.players", "end.pot")
@proof(Bug("a pot of one stake", model.start, "settings.amount * players", "settings.amount"))
def test_the_start_is_well_formed(x):
    """The model's first game is well formed.

    Assumes legal settings.
    """
    return model.well_formed(model.start(legal_settings(x)))


@pytest.mark.rule("duel.order", "duel.deal", "end.target", "end.pot", "end.stop")
@proof(
    Bug("a coin from nowhere", model.settle, "pot - gain", "pot"),
    Bug("a deal with a card twice", model.faults, "no(different(dealt(*action.value)))", "False"),
    at=in_play(moments),
)
def test_games_stay_well_formed(x):
    """Whatever action the model accepts in a well-formed game leads to a well-formed game.

    Assumes nothing else. A showdown has any cards, and any of the three verdicts.
    """
    moment = x.each("moment", moments(x.players))
    before = well_formed_game(x, moment)  # An ended game accepts nothing.
    holds = model.well_formed(model.after(before, any_action(x, "stop")))
    action = any_action(x, model.turn(before)[0])
    if model.refusal(before, action):
        return holds
    if moment == "shown":
        base = pick(before.standing.base, range(x.players))
        before = before._replace(standing=before.standing._replace(base=base))
    if action.kind == "defend":
        side = x.each("side", ["first", "second", None])
        x.stand_in(model, "shown", lambda *_: (x.cards("ours", 4), x.cards("theirs", 4)))
        x.stand_in(model, "judge", lambda *_: (side, side and "cards", None, None))
    return holds & model.well_formed(model.after(before, action))


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@proof(
    Bug("a centre known to all", model.view, "duel.centre if knows else None", "duel.centre"),
    Bug("open face-down cards", model.view, "lay and knows", "lay"),
    Bug("the base's moves sent to all", model_json.view_json, ' and seat == seen["to_act"]', ""),
    Bug("a neighbour's hand", model.view, "duel.hands[seat]", "duel.hands[seat - 1]"),
    at=lambda players: any_time(players)[2:],
)
def test_secrecy(x):
    """Two games that differ only in cards hidden from a seat give it the same view, moves and JSON.

    Assumes nothing of the settings, the scores or the moment. Hidden are the other hands and,
    from all but the base until the showdown, the centre and the face-down cards.
    """
    now = any_game(x, x.each("moment", moments(x.players)[1:]), x.each("over", [False, True]))
    x.stand_in(model, "winners", lambda standing: standing.scores)
    x.stand_in(model_json, "settings_json", lambda settings: settings)
    x.stand_in(model_json, "name", lambda value: value)
    others = [x.cards(f"other_hand_{seat}", 4) for seat in range(x.players)]
    centre, face_down, holds = x.card("other_centre"), x.cards("other_face_down", 2), []
    for seat in (*range(x.players), None):
        hands = [hand if at == seat else others[at] for at, hand in enumerate(now.duel.hands)]
        duel = now.duel._replace(hands=tuple(hands))
        if seat != duel.base and duel.showdown is None:
            moves = [
                move._replace(value=(move.value[0], *face_down)) if move.kind == "lay" else move
                for move in duel.moves
            ]
            duel = duel._replace(centre=centre, moves=tuple(moves))
        twin = now._replace(duel=duel)
        holds.append(equal(model.view(now, seat), model.view(twin, seat)))
        holds.append(equal(model_json.view_json(now, seat), model_json.view_json(twin, seat)))
        if seat == model.turn(now)[1]:
            holds.append(equal(model.legal(now), model.legal(twin)))
    return every(holds)
