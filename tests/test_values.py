"""Cards, settings, actions and errors."""

import copy
import difflib
import inspect
import operator
import pickle
from dataclasses import FrozenInstanceError, replace
from itertools import product

import pytest

from poker10_ref import (
    HOUSE_RULES,
    PACK,
    BadSettings,
    Card,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    FormatError,
    HouseRules,
    IllegalAction,
    Lay,
    Mode,
    Open,
    Phase,
    Poker10Error,
    Pot,
    Rank,
    ReplayError,
    Settings,
    Stop,
    Suit,
    Target,
    compare,
    legal_actions,
    new_game,
    view,
)
from poker10_ref.scoring import Outcome, Standing
from tests import model
from tests.helpers import SAMPLE, cards, play

A, B, C, D = cards("As 9h 7d 2c")
READ = b"longest_streak".decode()  # As from a file: equal to the engine's word, but another object.


@pytest.mark.rule("duel.deal")
def test_the_pack_has_the_52_cards():
    assert [str(card) for card in PACK] == model.PACK
    assert all(Card.parse(str(card)) == card == Card(card.rank, card.suit) for card in PACK)
    assert [int(rank) for rank in Rank] == list(range(2, 15))
    assert (A.rank, A.suit, repr(A), f"{A}") == (Rank.ACE, Suit.SPADES, "Card.parse('As')", "As")


@pytest.mark.parametrize("text", ["", "Q", "qs", "QS", "10s", "1s", "Qx", " Qs", "Qs\n", "Q♠"])
def test_a_card_has_one_spelling(text):
    with pytest.raises(FormatError, match=r"^not a card") as caught:
        Card.parse(text)
    assert caught.value.path == "$"


def test_the_default_settings():
    standard = HouseRules(ten="neutral", low_order="lowest_first", tie="void", scoring="total")
    assert Settings() == Settings(players=3, first_base=0, ending=Target(10), house_rules=standard)


@pytest.mark.rule("setup.players", "end.target", "end.pot")
@pytest.mark.parametrize(
    ("given", "rule", "reason"),
    [
        *(({"players": n}, "setup.players", "must be 3 or 4") for n in (2, 5, 0, -3)),
        ({"players": 10**5000}, "setup.players", "3 or 4"),
        *(({"first_base": n}, "setup.players", "one of the 3") for n in (-1, 3, 4)),
        ({"players": 4, "first_base": 4}, "setup.players", "one of the 4"),
        *(({"ending": Target(n)}, "end.target", "target must") for n in (0, -1, 1_000_001)),
        *(({"ending": Pot(n)}, "end.pot", "from 1 to 1,000,000") for n in (0, -1, 1_000_001)),
        ({"ending": Pot(1), "house_rules": HouseRules(scoring=READ)}, "end.pot", "pot"),
    ],
)
def test_bad_settings(given, rule, reason):
    with pytest.raises(BadSettings, match=reason) as caught:
        Settings(**given)
    assert (caught.value.code, caught.value.rule) == ("bad_settings", rule)


def test_settings_at_their_bounds():
    for ending in (Target(1), Target(1_000_000), Pot(1), Pot(1_000_000), Open()):
        assert Settings(players=4, first_base=3, ending=ending).ending == ending


@pytest.mark.parametrize(
    ("name", "rule"),
    {
        "ten": "rank.count",
        "low_order": "rank.cards",
        "tie": "score.tie",
        "scoring": "score.streak",
    }.items(),
)
def test_an_unknown_house_rule_value(name, rule):
    with pytest.raises(BadSettings, match=rf"\({name}\) must be {model.STANDARD[name]}") as e:
        HouseRules(**{name: "other"})
    assert (e.value.code, e.value.rule) == ("bad_settings", rule)


@pytest.mark.parametrize(
    "build",
    [
        lambda: Card(12, Suit.SPADES),
        lambda: Card(Rank.QUEEN, "s"),
        lambda: Card(Rank.QUEEN),
        lambda: Card("Q", Suit.SPADES),
        lambda: Card.parse(b"Qs"),
        lambda: Settings(3),
        lambda: HouseRules("above"),
        lambda: HouseRules(ten=True),
        lambda: Settings(players=3.0),
        lambda: Settings(first_base=True),
        lambda: Settings(ending=10),
        lambda: Target(True),
        lambda: Target("10"),
        lambda: Pot(1.5),
        lambda: Standing("a", 0, (0, 0, 0)),
        lambda: Standing(0, "b", (0, 0, 0)),
        lambda: Standing(0, 0, [0, 0, 0]),
        lambda: Standing(0, 0, (0, 0, None)),
        lambda: Standing(0, 0, (0, 0, 0), False),
        lambda: Settings(house_rules={}),
        lambda: Deal([["As"]], A),
        lambda: Deal([[A]], "Qs"),
        lambda: Deal([A, B, C], D),
        lambda: Declare(True, Mode.HIGH),
        lambda: Declare(0, "high"),
        lambda: Expose(True, A),
        lambda: Expose(1, "As"),
        lambda: Challenge(False, 1),
        lambda: Challenge(0, True),
        lambda: Lay(False, A, (B, C)),
        lambda: Lay(0, "As", (B, C)),
        lambda: Lay(0, A, (B, "7d")),
        lambda: Lay(0, A, ("9h", "7d")),
        lambda: Lay(0, A, B),
        lambda: Defend(True, Choice.CENTRE),
        lambda: Defend(1, "centre"),
    ],
)
def test_a_wrong_type_is_a_type_error(build):
    with pytest.raises(TypeError):
        build()


def test_a_type_error_names_the_argument_and_not_its_value():
    with pytest.raises(TypeError, match=r"^card must be Card, not str$"):
        Expose(1, "As")


@pytest.mark.rule("duel.lay")
def test_a_lay_has_two_face_down_cards_in_no_order():
    assert Lay(0, A, [C, B]) == Lay(0, A, (B, C)) != Lay(0, B, (A, C))
    assert len({Lay(0, A, [C, B]), Lay(0, A, (B, C))}) == 1
    assert Lay(0, A, [C, B]).face_down == (B, C)
    for face_down in ([], [B], [B, C, D]):
        with pytest.raises(FormatError, match=r"^\$\.face_down: expected 2 items") as caught:
            Lay(0, A, face_down)
        assert caught.value._facts == {"length": 2, "given": len(face_down)}


def test_a_list_passed_in_stays_its_owners():
    hands, down, side = [list(hand) for hand in SAMPLE[0].hands], [C, B], [D, A, C, B]
    deal, lay = Deal(hands, SAMPLE[0].centre), Lay(0, A, down)
    compare(Mode.HIGH, side, cards("Ks 9s 7s 2s"))
    assert (down, side) == ([C, B], [D, A, C, B])
    hands[0].clear()
    down.clear()
    assert (deal, lay) == (SAMPLE[0], SAMPLE[5])


def test_actions_of_different_kinds_differ():
    assert Target(3) != Pot(3)
    assert Challenge(0, 1) != (0, 1)
    assert Stop() == Stop()


def values():
    state = play(SAMPLE)
    seen = view(state, 0)
    listed = [legal_actions(play(SAMPLE[:steps]))[0] for steps in range(1, 7)]
    settings = [Settings(), HouseRules(), Target(1), Pot(1), Open()]
    parts = [seen.duel, seen.duel.showdown, state.standing, compare(Mode.LOW, PACK[:4], PACK[4:8])]
    return [A, *SAMPLE, *listed, Stop(), *settings, new_game(Settings()), state, seen, *parts]


@pytest.mark.parametrize("value", values(), ids=lambda value: type(value).__name__)
def test_values_are_immutable_hashable_and_pickle(value):
    for twin in (*(pickle.loads(pickle.dumps(value, n)) for n in (0, 5)), copy.deepcopy(value)):
        assert twin == value and hash(twin) == hash(value) and type(twin) is type(value)
    assert not hasattr(value, "__dict__")
    for name in getattr(value, "__match_args__", ["step", "phase", "other"]):
        with pytest.raises((FrozenInstanceError, AttributeError)):
            setattr(value, name, None)


REFUSAL = IllegalAction("wrong_seat", "duel.order", "not now")


@pytest.mark.parametrize(
    ("error", "text"),
    [
        (Poker10Error("plain"), "plain"),
        (REFUSAL, "not now (wrong_seat, rule duel.order)"),
        (BadSettings("bad_settings", "end.pot", "no"), "no (bad_settings, rule end.pot)"),
        (FormatError("$.a", "odd"), "$.a: odd"),
        (FormatError("$", "odd"), "odd"),
        (ReplayError(7, REFUSAL), f"action 8 ($.actions[7]) is illegal: {REFUSAL}"),
    ],
)
def test_errors_pickle(error, text):
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), str(twin), repr(vars(twin))) == (type(error), text, repr(vars(error)))
    assert isinstance(twin, Poker10Error) and isinstance(twin, ValueError)


@pytest.mark.parametrize("value", values(), ids=lambda value: type(value).__name__)
def test_type_checkers_are_told_not_to_subclass_a_value(value):
    assert type(value).__final__


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        *((Rank.QUEEN, *row) for row in [("", "Q"), (">2", " Q"), ("3", "Q  "), ("*^3s", "*Q*")]),
        *((Rank.QUEEN, *row) for row in [("d", "12"), (">3d", " 12"), ("03", "012"), ("+", "+12")]),
        *((Rank.TEN, *row) for row in [("0>2", "0T"), ("-<2", "T-"), (",", "10"), (".1f", "10.0")]),
        *((A, *row) for row in [("", "As"), (">4", "  As"), ("3", "As ")]),
        (Suit.SPADES, ">2", " s"),
    ],
)
def test_padding_keeps_a_cards_letters(value, spec, text):
    assert format(value, spec) == text


@pytest.mark.parametrize("kind", [Rank, Suit, Mode, Choice, Phase, Outcome])
@pytest.mark.parametrize("value", ["Q", 99, None])
def test_an_unknown_member_is_the_librarys_error(kind, value):
    first = repr(next(iter(kind)).value)
    with pytest.raises(Poker10Error, match=f"it must be {first}"):
        kind(value)


def test_a_card_can_parse_another():
    assert A.parse("9h") == B


def test_a_card_is_its_json():
    assert isinstance(A, str) and A == "As" and {"As": 1}[A] == 1 and type(str(A)) is str
    assert list(A) == ["A", "s"] and difflib.get_close_matches(A, ["As", "2c"]) == ["As"]
    assert type(Card("As")) is Card and Card("As") == Card(A) == A
    with pytest.raises(FormatError, match="not a card"):
        Card("as")
    match A:
        case Card(rank, suit):
            assert (rank, suit) == (Rank.ACE, Suit.SPADES)


@pytest.mark.parametrize("relation", [operator.lt, operator.le, operator.gt, operator.ge])
def test_cards_sort_by_rank_then_suit(relation):
    for (ours, a), (theirs, b) in product(enumerate(model.PACK), repeat=2):
        assert relation(Card.parse(a), Card.parse(b)) is relation(ours, theirs)
    with pytest.raises(TypeError):
        relation(A, 14)


def test_each_action_and_ending_has_its_type():
    tagged = [*SAMPLE, Stop(), Target(1), Pot(1), Open()]
    types = "deal declare expose expose challenge lay defend stop target pot open".split()
    assert [value.type for value in tagged] == types
    for value in tagged:
        assert "type" not in inspect.signature(type(value)).parameters
        assert "type" not in repr(value) and replace(value) == value


def test_the_house_rules_are_read_only_and_start_with_the_standard():
    assert {name: values[0] for name, values in HOUSE_RULES.items()} == model.STANDARD
    with pytest.raises(TypeError):
        HOUSE_RULES["ten"] = ()


def test_a_lay_of_three_strings_is_refused():
    with pytest.raises(TypeError, match="face_up must be Card"):
        Lay(0, "As", ("Ks", "Qs"))
