"""What a frontend sends, ``wire.encode`` of a value, is the model's JSON."""

import pytest

from poker10_ref import view, wire
from poker10_ref._json import writing
from poker10_ref._rules import scoring
from tests.proofs import bridge, model, model_json
from tests.proofs.bridge import Bridge
from tests.proofs.games import MOVES, any_action, any_moment, any_settings
from tests.proofs.logic import every, untraced
from tests.proofs.prover import Bug, proof
from tests.proofs.stand_ins import Name
from tests.proofs.symbols import AnyCard, OneOf, equal


def let_cards_be_written(x):
    x.stand_in(AnyCard, "__str__", lambda card: Name(card))
    x.stand_in(OneOf, "__str__", untraced(lambda one: OneOf(one.index, (*map(str, one.options),))))


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down", "duel.showdown")
@proof(
    Bug("a score of 77 written as 7", writing._view, "list(view.scores)",
        "[7 if score == 77 else score for score in view.scores]"),
    Bug("the 7 of hearts dropped from lists", writing._cards, "in cards]",
        "in cards if card != '7h']"),
    Bug("an empty pot written as none", writing._view, "view.pot,", "view.pot or None,"),
    Bug("a fourth winner left out", writing._view, "list(view.winners)",
        "list(view.winners)[:3]", 4),
    Bug("a hand sent as the face-down cards in duel 200", wire.encode, "return write(value)",
        "sent = write(value)\n"
        "    if isinstance(value, DuelView) and value.number == 200:\n"
        "        sent['face_down'] = sent['hand']\n    return sent"),
)  # fmt: skip
def test_the_json_of_a_view(x):
    """``wire.encode`` of each view, of its duel and of its showdown is the model's JSON.

    Assumes a well-formed game, at any moment, ended or not. The winners are any numbers, up to one
    for each seat. The names of the 52 cards are enumerated.
    """
    now = any_moment(x)
    if not model.well_formed(now):
        return True
    count = 0 if now.ended_by is None else x.each("winners", range(x.players + 1))
    state, winners = Bridge(x, now.settings).state(now), x.numbers("winning_seat")[:count]
    for module in scoring, model:
        x.stand_in(module, "winners", lambda standing: winners)
    let_cards_be_written(x)
    holds = []
    for seat in (*range(x.players), None):
        seen, expected = view(state, seat), model_json.view_json(now, seat)
        holds.append(equal(wire.encode(seen), expected))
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
    Bug("defender 3 written as 0", writing._move, "move.defender}", "move.defender % 3}"),
)  # fmt: skip
def test_the_json_of_settings_and_actions(x):
    """``wire.encode`` of settings, their parts, each action, and lists is the model's JSON.

    Assumes nothing of the numbers or the cards. A deal has four cards for each player.
    """
    settings, seat = any_settings(x), x.number("seat")
    table, expected = Bridge(x, settings).settings, model_json.settings_json(settings)
    let_cards_be_written(x)
    actions = [any_action(x, kind, seat) for kind in ("deal", *MOVES, "stop")]
    ours = [bridge.listed(one) if one.kind in MOVES else bridge.action(one) for one in actions]
    theirs, cards = [model_json.action_json(one) for one in actions], x.cards("card", 2)
    pairs = [(table, expected), *zip(ours, theirs, strict=True), (ours, theirs)]
    pairs += [(table.ending, expected["ending"]), (table.house_rules, expected["house_rules"])]
    pairs += [(cards, model_json.names(cards)), (cards[0], model_json.name(cards[0]))]
    return every(equal(wire.encode(value), json) for value, json in pairs)
