"""What the engine makes of an example of the specification."""

from typing import NamedTuple

import poker10_ref as p10
from poker10_ref import wire
from poker10_ref._specification import Entry
from poker10_ref.conformance.examples import duel_ending_in, played_actions


class Played(NamedTuple):
    """A ``play`` or ``score`` example, played out."""

    states: list[p10.State]
    """The first state, then one for each accepted action. Empty if the settings were refused."""
    refused: str | None = None
    """The code that the settings, or the action after the last state, were refused with."""


def play(example: Entry, house_rules: dict[str, str]) -> Played:
    """Play an example up to its end, or up to its first refusal."""
    game: Entry = example.get("play") or example["score"]
    states: list[p10.State] = []

    def act(actions: list[Entry]) -> None:
        for action in actions:
            states.append(p10.apply(states[-1], wire.decode_action(action)))

    try:
        settings = wire.decode_settings(game.get("settings", {}) | {"house_rules": house_rules})
        states.append(p10.new_game(settings))
        for outcome in game.get("outcomes", []):
            act(duel_ending_in(outcome, states[-1].base, settings.players))
        act(played_actions(game))
        act([{"type": "stop"}] if game.get("stop") else [])
    except (p10.BadSettings, p10.IllegalAction) as refusal:
        return Played(states, refusal.code)
    return Played(states)


def sides(example: Entry) -> tuple[p10.Mode, list[p10.Card], list[p10.Card]]:
    """The mode and the two combinations of a ``compare`` example."""
    pair = example["compare"]
    first, second = ([*map(p10.Card.parse, pair[side])] for side in ("first", "second"))
    return p10.Mode(pair["mode"]), first, second


def other_reading(example: Entry) -> dict[str, str]:
    """The house rule under which a ruling's example goes the other way."""
    name, value = example["house_rule"].split("=")
    return {name: value}
