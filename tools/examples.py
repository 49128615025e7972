"""Playing the specification's examples. A key that ``spec/README.md`` does not name is refused."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from poker10_ref import (
    BadSettings,
    Card,
    FormatError,
    IllegalAction,
    Mode,
    State,
    apply,
    compare,
    new_game,
    view,
    wire,
)
from poker10_ref import _specification as specification
from poker10_ref._json.shapes import Fields, list_of, one_of
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.duels import duel_of

_KINDS: Final = {
    "compare": ("mode", "first", "second"),
    "play": ("settings", "after", "then", "seat"),
    "score": ("settings", "outcomes", "stop"),
}
_OUTCOMES: Final = list_of(one_of(("win", "loss", "tie")))
# In high, with the centre (a 2) on both sides: the base's three cards, then the defender's.
_HANDS: Final = {
    "win": (["Ks", "Qh", "8d"], ["Jc", "7s", "4h"]),
    "loss": (["Jc", "7s", "4h"], ["Ks", "Qh", "8d"]),
    "tie": (["Ks", "Qh", "8d"], ["Kd", "Qc", "8h"]),
}
_BYSTANDERS: Final = (["5s", "6s", "9s", "9h"], ["5c", "6c", "9c", "9d"])


class Walk(NamedTuple):
    """A ``play`` or ``score`` example, played out."""

    settings: Json
    actions: list[Json]
    """Those that were tried. Only the last may have been refused."""
    states: list[State]
    """The first state, then one for each accepted action. Empty if the settings were refused."""
    refusal: BadSettings | IllegalAction | None
    seat: int | None
    """Whose view the example is about."""


def examples() -> dict[str, Json]:
    """Every example, as ``rule/ID/NUMBER`` or ``ruling/ID``."""
    return {
        f"rule/{id}/{number}": example
        for id, rule in specification.rules().items()
        for number, example in enumerate(rule["example"], 1)
    } | {f"ruling/{id}": ruling["example"] for id, ruling in specification.rulings().items()}


def _data(example: Json) -> Json:
    """What is under the example's one kind, once its keys are checked."""
    kinds = [kind for kind in _KINDS if kind in example]
    if len(kinds) != 1:
        raise FormatError("$", f"an example needs exactly one of {', '.join(_KINDS)}")
    other = ("house_rule", "expect_otherwise") if "house_rule" in example else ()
    given = Fields(example).only((*kinds, "text", "source", "expect", "otherwise", *other))
    given.read(kinds[0], lambda data: Fields(data).only(_KINDS[kinds[0]]))
    return dict(example[kinds[0]])


def _from_toml(value: object) -> Any:
    """TOML has no null: the examples write ``"none"``."""
    if isinstance(value, list):
        return [_from_toml(item) for item in value]
    return None if value == "none" else value


def sides(example: Json) -> tuple[Mode, list[Card], list[Card]]:
    """The mode and the two combinations of a ``compare`` example."""
    data = _data(example)
    first, second = ([*map(Card.parse, data[side])] for side in ("first", "second"))
    return Mode(data["mode"]), first, second


def other_reading(example: Json) -> dict[str, str]:
    """The house rule under which a ruling's example goes the other way."""
    name, value = example["house_rule"].split("=")
    return {name: value}


def duel_ending_in(outcome: str, base: int, players: int) -> list[Json]:
    """A duel against the next seat that the base wins, loses or ties, under any house rule."""
    ours, theirs = _HANDS[outcome]
    in_turn = [[*ours, "3c"], [*theirs, "3d"], *map(list, _BYSTANDERS)]
    hands = [in_turn[(seat - base) % players] for seat in range(players)]
    return duel_of(hands, "2d", base, "high", (base + 1) % players, "centre")


def walk(example: Json, house_rules: Mapping[str, str] = {}) -> Walk:
    """Play an example, with these house rules on top of its own."""
    game = _data(example)
    settings, seat = game.get("settings", {}), _from_toml(game.get("seat"))
    settings = settings | {"house_rules": {**settings.get("house_rules", {}), **house_rules}}
    listed = specification.document("rules")["sample_duel"][: game.get("after", 0)]
    listed += [*game.get("then", []), *([{"type": "stop"}] if game.get("stop") else [])]
    outcomes: tuple[str, ...] = Fields(game).optional("outcomes", _OUTCOMES, ())
    actions: list[Json] = []
    states: list[State] = []

    def act(more: list[Json]) -> None:
        for action in more:
            actions.append(action)
            states.append(apply(states[-1], wire.decode_action(action)))

    try:
        states.append(new_game(wire.decode_settings(settings)))
        for outcome in outcomes:
            act(duel_ending_in(outcome, states[-1].base, len(states[-1].scores)))
        act(listed)
    except (BadSettings, IllegalAction) as refusal:
        if outcomes or actions != listed:
            raise FormatError("$", f"the example goes on after a refusal: {refusal}") from None
        return Walk(settings, actions, states, refusal, seat)
    return Walk(settings, actions, states, None, seat)


def results(example: Json, otherwise: bool = False, **house_rules: str) -> tuple[Json, Json]:
    """What an example expects, and what the engine gives at the same paths.

    With ``otherwise``, both are under the ruling's other reading.
    """
    house_rules |= other_reading(example) if otherwise else {}
    got: Json
    if "compare" in example:
        verdict = compare(*sides(example), wire.read_house_rules(house_rules))
        got = {"winner": verdict.winner, "decided_by": verdict.decided_by}
    elif (played := walk(example, house_rules)).refusal:
        got = {"refused": played.refusal.code}
    else:
        got = wire.encode(view(played.states[-1], played.seat))
    key = "expect_otherwise" if otherwise else "expect"
    if not example.get(key):
        raise FormatError(f"$.{key}", "an example must expect something")
    expected = {path: _from_toml(value) for path, value in example[key].items()}
    return expected, {
        path: Fields({key: got}).read(key, partial(_follow, path)) for path in expected
    }


def _follow(path: str, data: object) -> object:
    key, _, rest = path.partition(".")
    return Fields(data).read(key, partial(_follow, rest) if rest else lambda value: value)
