"""Any game and any action of the model, as symbols."""

from poker10_ref import HOUSE_RULES, Choice, Mode
from tests.proofs.logic import no, some, untraced
from tests.proofs.model import (
    KNOWN,
    Action,
    Duel,
    Game,
    House,
    Settings,
    Showdown,
    Standing,
    settings_faults,
    turns,
    well_formed,
)

MOVES = "declare", "expose", "challenge", "lay", "defend"
KINDS = "deal", *MOVES, "stop"


@untraced
def any_house(x):
    assert KNOWN._asdict() == dict(HOUSE_RULES), "teach the model each value of each house rule"
    return House(**{name: x.one_of(name, values) for name, values in HOUSE_RULES.items()})


@untraced
def any_settings(x):
    ending = x.one_of("ending", ["target", "pot", "open"])
    return Settings(x.players, x.number("first_base"), ending, x.number("amount"), any_house(x))


def legal_settings(x):
    settings = any_settings(x)
    x.assume(no(some(so for _, so in settings_faults(settings))))
    return settings


def any_names(x):
    named = x.each("named", [False, True])
    return tuple(x.text(f"name_{seat}") for seat in range(x.players)) if named else None


def any_length(x):
    x.assume((length := x.number("length")) >= 0)
    return length


def any_standing(x, base, name=""):
    numbers = x.number(f"{name}streak"), x.numbers(f"{name}score"), x.number(f"{name}pot")
    return Standing(base, *numbers)


def any_move(x, kind, seat, name):
    if kind == "declare":
        return Action(kind, seat, x.one_of(name, Mode))
    if kind == "expose":
        return Action(kind, seat, x.card(name))
    if kind == "challenge":
        return Action(kind, seat, x.number(name))
    if kind == "lay":
        return Action(kind, seat, x.cards(name, 3))
    return Action(kind, seat, x.one_of(name, Choice))


@untraced
def any_deal(x, sizes, name="dealt_"):
    hands = tuple(x.cards(f"{name}hand_{seat}", size) for seat, size in enumerate(sizes))
    return hands, x.card(f"{name}centre")


@untraced
def any_action(x, kind, seat=None):
    """Of this kind, from any seat or from this one. A deal has four cards for each player."""
    if kind == "deal":
        return Action(kind, None, any_deal(x, [4] * x.players))
    if kind == "stop":
        return Action(kind)
    return any_move(x, kind, x.number("seat") if seat is None else seat, kind)


def moments(players):
    """Before the first deal, before each move of a duel, and after its showdown."""
    return ["start", *range(players + 3), "shown"]


def in_play(chosen):
    """The claim of a lemma on games that have not ended, at the moments ``chosen(players)``."""
    return lambda players: [(moment, False) for moment in chosen(players)]


def any_time(players):
    """The claim of a lemma on every moment, ended or not."""
    return [(moment, over) for moment in moments(players) for over in (False, True)]


@untraced
def any_game(x, moment, over):
    """At that moment, and ended or not. It need not be well formed."""
    x.moment = moment, over
    settings, step, base = any_settings(x), x.number("step"), x.each("base", range(x.players))
    if moment == "start":
        return Game(settings, step, any_standing(x, base), None, "stop" if over else None)
    duel = Duel(x.number("number"), base, *any_deal(x, [4] * x.players, ""))
    made = turns(duel)[: -1 if moment == "shown" else moment]
    duel = duel._replace(moves=tuple(any_move(x, *turn, "{}_{}".format(*turn)) for turn in made))
    if moment != "shown":
        return Game(settings, step, any_standing(x, base), duel, "stop" if over else None)
    result = None, None
    if not x.each("tied", [False, True]):
        result = x.number("winner"), x.one_of("decided_by", ["count", "cards"])
    cards = x.cards("base_cards", 4), x.cards("defender_cards", 4)
    showdown = Showdown(x.one_of("choice", Choice), *cards, *result, x.number("points"))
    ended_by = x.one_of("ended_by", ["target", "pot", "stop"]) if over else None
    standing = any_standing(x, x.number("next_base"))
    return Game(settings, step, standing, duel._replace(showdown=showdown), ended_by)


def well_formed_game(x, moment, over=False):
    game = any_game(x, moment, over)
    x.assume(well_formed(game))
    return game


def any_moment(x):
    """A well-formed game at any moment, ended or not."""
    return well_formed_game(x, x.each("moment", moments(x.players)), x.each("over", [False, True]))
