"""Action ids, keys and observations."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest

from poker10_ref import (
    PACK,
    Card,
    Challenge,
    Deal,
    Declare,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Open,
    Poker10Error,
    Pot,
    Rank,
    Settings,
    Stop,
    Suit,
    Target,
    apply,
    legal_actions,
    new_game,
    random_deal,
    resample,
    view,
)
from poker10_ref.encoding import ACTIONS, action_id, key, move_for, observation
from tests.bots.tables import RANKINGS, deal, random_duel, states, suitless, turns

FIRST_ID = {"declare": 0, "expose": 2, "challenge": 6, "lay": 9, "defend": 21}


def crowded_duels(count):
    """Duels on a pack of five ranks, in which the same key comes back with other cards."""
    rng, pack = random.Random(0), [card for card in PACK if card.rank >= Rank.TEN]
    for _ in range(count):
        players = rng.choice((3, 4))
        settings = Settings(players=players, first_base=rng.randrange(players))
        cards = rng.sample(pack, 17)
        actions = [Deal([cards[4 * seat : 4 * seat + 4] for seat in range(players)], cards[16])]
        state = apply(new_game(settings), actions[0])
        while legal := legal_actions(state):
            actions.append(rng.choice(legal))
            state = apply(state, actions[-1])
        yield settings, actions


def test_ids_are_those_of_the_first_pettingzoo_example():
    """It numbered the legal moves in their order, but the cards to expose greatest first."""
    used = set()
    for seen in turns(40):
        moves = sorted(seen.legal, key=lambda m: -PACK.index(m.card) if type(m) is Expose else 0)
        other_order = replace(seen, legal=seen.legal[::-1])
        for id, move in enumerate(moves, FIRST_ID[seen.phase]):
            assert action_id(seen, move) == action_id(other_order, move) == id
            assert move_for(seen, id) == move_for(other_order, id) == move
            used.add(id)
    assert used == set(range(ACTIONS)) == set(range(23))


def test_a_key_fixes_what_each_id_means_and_all_that_came_before():
    meanings, pasts, repeats = {}, {}, 0
    for settings, actions in crowded_duels(400):
        past = defaultdict(tuple)
        for action, state in zip(actions, states(settings, actions), strict=True):
            for seat in (None, *range(settings.players)):
                seen = view(state, seat)
                if getattr(action, "seat", "table") == seat:
                    past[seat] += (suitless(action),)
                meaning = {action_id(seen, move): suitless(move) for move in seen.legal}
                repeats += bool(meaning) and key(seen) in meanings
                assert meanings.setdefault(key(seen), meaning) == meaning
                assert pasts.setdefault(key(seen), past[seat]) == past[seat]
                assert all(
                    key(seen).startswith(f"{old} ") for old in past[seat] if type(old) is str
                )
                past[seat] += (key(seen),)
    assert repeats > 100


def test_a_key_and_an_observation_tell_the_same_views_apart():
    pairs = {
        (key(view(state, seat)), observation(view(state, seat)))
        for settings, actions in crowded_duels(150)
        for state in states(settings, actions)
        for seat in (None, *range(settings.players))
    }
    assert len(pairs) == len(dict(pairs)) == len({numbers for _, numbers in pairs})


def test_a_duel_in_keys():
    dealt = deal("AK72", "QQ93", "T654", centre="J")
    (ace, king, seven, _), second, third = dealt.hands
    actions = [dealt, Declare(0, Mode.HIGH), Expose(1, second[3]), Expose(2, third[0])]
    *_, state = states(Settings(), [*actions, Challenge(0, 2), Lay(0, king, (seven, ace))])
    public = "mode=high exposed1=3 exposed2=T defender=2 up=K"
    assert key(view(state, 0)) == f"seat=0 players=3 base=0 hand=AK72 centre=J {public} down=A7"
    assert key(view(state, 2)) == f"seat=2 players=3 base=0 hand=T654 {public}"
    assert (
        key(view(apply(state, Stop()), None)) == f"seat=none players=3 base=0 {public} ended=stop"
    )
    state = apply(state, legal_actions(state)[1])
    assert key(view(state, 1)).endswith(f"{public} choice=exposed shown=AKJ7/T654 centre=J")


def test_suits_and_the_order_of_a_hand_change_nothing():
    rng = random.Random(1)
    for settings, actions in crowded_duels(40):
        suits = {rank: dict(zip(Suit, rng.sample(list(Suit), 4), strict=True)) for rank in Rank}
        twin = {card: Card(card.rank, suits[card.rank][card.suit]) for card in PACK}.get
        first = actions[0]
        twins = [Deal([map(twin, rng.sample(hand, 4)) for hand in first.hands], twin(first.centre))]
        for move in actions[1:]:
            if isinstance(move, Expose):
                move = Expose(move.seat, twin(move.card))
            elif isinstance(move, Lay):
                move = Lay(move.seat, twin(move.face_up), map(twin, move.face_down))
            twins.append(move)
        for ours, theirs in zip(states(settings, actions), states(settings, twins), strict=True):
            for seat in (None, *range(settings.players)):
                assert key(view(ours, seat)) == key(view(theirs, seat))
                assert observation(view(ours, seat)) == observation(view(theirs, seat))


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("ending", [Target(2), Pot(1), Pot(1_000_000), Open()])
def test_every_view_of_a_game_has_the_documented_length_and_range(players, ending):
    rng, state = random.Random(2), new_game(Settings(players=players, ending=ending))
    while True:
        for seat in (None, *range(players)):
            numbers = observation(view(state, seat))
            assert type(numbers) is tuple and len(numbers) == 257
            assert all(type(number) is float and 0 <= number <= 1 for number in numbers)
        if state.winners is not None:
            break
        legal = legal_actions(state) or [random_deal(state, rng)]
        state = apply(state, rng.choice(legal) if state.step < 60 else Stop())
    assert "257 numbers" in observation.__doc__


def test_the_score_and_the_settings_are_observed_but_not_in_the_key():
    seen = view(next(states(Settings(), random_duel(Settings(), random.Random(3)))), 0)
    rules = [*RANKINGS[1:], HouseRules(tie="base_loses"), HouseRules(scoring="longest_streak")]
    tables = [Settings(house_rules=one) for one in rules]
    tables += [Settings(ending=ending) for ending in (Open(), Target(15), Pot(10))]
    views = [seen, *(replace(seen, settings=settings) for settings in tables)]
    views += [replace(seen, streak=1), replace(seen, scores=(0, 2, 0)), replace(seen, pot=3)]
    assert len(set(map(observation, views))) == len(views)
    later = replace(seen, step=99, duel=replace(seen.duel, number=12))
    assert len(set(map(key, [*views, later]))) == 1


def test_hidden_cards_change_nothing():
    rng = random.Random(4)
    for seen in turns(10):
        twin = view(resample(seen, rng), seen.seat)
        assert (key(twin), observation(twin)) == (key(seen), observation(seen))


def test_what_has_no_id_is_refused():
    state = next(states(Settings(), random_duel(Settings(), random.Random(5))))
    for id in (-1, 2, 23, 10**5000):
        with pytest.raises(Poker10Error, match="its ids run from 0 to 1"):
            move_for(view(state, 0), id)
    with pytest.raises(Poker10Error, match="not your turn"):
        move_for(view(state, 1), 0)
    with pytest.raises(Poker10Error, match="cannot be played in this position"):
        action_id(view(state, 0), Declare(1, Mode.HIGH))
    for id in (True, 1.0, "1", None):
        with pytest.raises(TypeError, match="id must be int"):
            move_for(view(state, 0), id)
    with pytest.raises(TypeError, match="move must be Move, not Stop"):
        action_id(view(state, 0), Stop())
    for function in (key, observation, lambda it: move_for(it, 0), lambda it: action_id(it, 0)):
        with pytest.raises(TypeError, match="view must be View, not State"):
            function(state)
