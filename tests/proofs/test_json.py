"""What a frontend sends, ``wire.encode`` of a value, is the model's JSON, and is read back."""

import pytest

from poker10_ref import view, wire
from poker10_ref._json import shapes, writing
from poker10_ref._rules import scoring
from tests.proofs import bridge, model, model_json
from tests.proofs.bridge import Bridge
from tests.proofs.games import (
    KINDS,
    any_action,
    any_deal,
    any_moment,
    any_settings,
    any_time,
    legal_settings,
)
from tests.proofs.logic import every
from tests.proofs.prover import Bug, proof
from tests.proofs.symbols import equal


def odd_deals(x):
    """Two deals that no table accepts."""
    deals = any_deal(x, [], "odd_0_"), any_deal(x, [5, 0, 1, 2, 3], "odd_5_")
    return [model.Action("deal", None, deal) for deal in deals]


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down", "duel.showdown")
@proof(
    Bug("a score of 77 written as 7", writing._view, "list(view.scores)",
        "[7 if score == 77 else score for score in view.scores]"),
    Bug("the 7 of hearts dropped from lists", writing._cards, "in cards]",
        "in cards if card != '7h']"),
    Bug("two face-down aces read in the wrong order", wire._face_down, "reverse=True",
        "reverse=data[1][0] != 'A'"),
    Bug("a view of step 99 read without its moves", wire.decode_view, "_VIEW(data)",
        "_VIEW(data | {'legal': []} if data['step'] == 99 else data)"),
    Bug("an empty pot written as none", writing._view, "view.pot,", "view.pot or None,"),
    Bug("a fourth winner left out", writing._view, "list(view.winners)",
        "list(view.winners)[:3]", 4, refused=True),
    Bug("a hand sent as the face-down cards in duel 200", wire.encode, "return write(value)",
        "sent = write(value)\n"
        "    if isinstance(value, DuelView) and value.number == 200:\n"
        "        sent['face_down'] = sent['hand']\n    return sent"),
    at=any_time,
)  # fmt: skip
def test_the_json_of_a_view(x):
    """``wire.encode`` of each view, of its duel and of its showdown is the model's JSON.

    Assumes a well-formed game, at any moment, ended or not. The winners are any numbers, up to one
    for each seat. ``wire.decode_view`` of that JSON gives the view back.
    """
    now = any_moment(x)
    state, winners, winner = Bridge(x, now.settings).state(now), None, x.number("winning_seat")
    if now.ended_by is not None:
        winners = x.items(0, x.number("winners", 0, x.players), lambda _: [winner], [])
    x.stand_in(scoring, "winners", lambda standing: tuple(winners))
    x.stand_in(model, "winners", lambda standing: ())
    holds = []
    for seat in (*range(x.players), None):
        seen, expected = view(state, seat), model_json.view_json(now, seat) | {"winners": winners}
        sent = wire.encode(seen)
        holds += equal(sent, expected), equal(wire.decode_view(sent), seen)
        if seen.duel is not None:
            holds.append(equal(wire.encode(seen.duel), expected["duel"]))
    if seen.duel is not None and seen.duel.showdown is not None:
        holds.append(equal(wire.encode(seen.duel.showdown), expected["duel"]["showdown"]))
    return every(holds)


@pytest.mark.rule("setup.players", "duel.deal", "duel.order")
@proof(
    Bug("a stake of 1,000 written as 100", writing._ending, "ending.stake}",
        "100 if ending.stake == 1000 else ending.stake}"),
    Bug("an ace in the centre written twice", writing._action, "str(action.centre)",
        "str(action.hands[0][0] if action.centre.rank == 14 else action.centre)"),
    Bug("a challenge left as it is", writing._action, "    match action:",
        "    if action.type == 'challenge' and action.seat == 9:\n        return action\n"
        "    match action:"),
    Bug("defender 3 written as 0", writing._action, "action.defender}", "action.defender % 3}"),
    Bug("a hand of three left out", writing._action, "in action.hands]",
        "in action.hands if len(hand) != 3]"),
)  # fmt: skip
def test_the_json_of_settings_and_actions(x):
    """``wire.encode`` of settings, their parts, each action, and lists is the model's JSON.

    Assumes nothing of the numbers or the cards. A deal has four cards for each player, or no hand,
    or five hands of none to five cards.
    """
    settings, seat = any_settings(x), x.number("seat")
    table, expected = Bridge(x, settings).settings, model_json.settings_json(settings)
    actions = [any_action(x, kind, seat) for kind in KINDS] + odd_deals(x)
    ours = [bridge.given(one) for one in actions]
    theirs, cards = [model_json.action_json(one) for one in actions], x.cards("card", 2)
    pairs = [(table, expected), *zip(ours, theirs, strict=True), (ours, theirs)]
    pairs += [(table.ending, expected["ending"]), (table.house_rules, expected["house_rules"])]
    pairs += [(cards, model_json.names(cards)), (cards[0], model_json.name(cards[0]))]
    return every(equal(wire.encode(value), json) for value, json in pairs)


@pytest.mark.rule("setup.players", "duel.deal", "duel.order")
@proof(
    Bug("a seat of 256 read as 0", shapes.integer, "return data", "return data * (data != 256)"),
    Bug("the 7 of hearts read as the 7 of spades", wire.read_card, "_CARDS[data]",
        "_CARDS['7s' if data == '7h' else data]"),
    Bug("a ten read by its suit alone", wire.read_card, "_CARDS[data]",
        "_CARDS['2' + data[1] if data.startswith('T') else data]"),
)  # fmt: skip
def test_reading_settings_and_actions(x):
    """``wire.decode_settings`` and ``wire.decode_action`` give back the value whose JSON they read.

    Assumes legal settings. An action has any seat and cards. A deal has four cards for each player,
    or no hand, or five hands of none to five cards.
    """
    settings, seat = legal_settings(x), x.number("seat")
    actions = [model.in_order(any_action(x, kind, seat)) for kind in KINDS] + odd_deals(x)
    got = [wire.decode_action(model_json.action_json(action)) for action in actions]
    got.append(wire.decode_settings(model_json.settings_json(settings)))
    return equal(got, [*map(bridge.given, actions), Bridge(x, settings).settings])
