"""A value as plain dicts and lists: its fields, in order.

The keys are spelled out, since a server writes a view for each seat after each move, and a loop
over the fields is slower.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, get_args

from poker10_ref._engine.state import State
from poker10_ref._engine.views import View
from poker10_ref._rules.setup import Settings
from poker10_ref._values.actions import Action, Challenge, Deal, Declare, Defend, Expose, Lay
from poker10_ref._values.cards import Card
from poker10_ref._values.checks import wrong_type
from poker10_ref._values.options import HOUSE_RULES, Ending, HouseRules, Pot, Target
from poker10_ref._values.results import DuelView, Showdown

Object = dict[str, object]


def write(value: object) -> object:
    """Whatever has a JSON. Anything else is a ``TypeError``."""
    if writer := _WRITERS.get(type(value)):
        return writer(value)
    if isinstance(value, str):
        return str(value)
    if type(value) is tuple or type(value) is list:
        return [write(item) for item in value]
    if value is None or (isinstance(value, int) and not isinstance(value, bool)):
        return value
    if isinstance(value, State):
        raise TypeError("a State holds every card and has no JSON: encode view(state, seat)")
    raise wrong_type("value", "settings, an action, a view or a part of one", value)


def _cards(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _action(action: Action) -> Object:
    match action:
        case Lay():
            up, down = str(action.face_up), _cards(action.face_down)
            return {"type": action.type, "seat": action.seat, "face_up": up, "face_down": down}
        case Expose():
            return {"type": action.type, "seat": action.seat, "card": str(action.card)}
        case Declare():
            return {"type": action.type, "seat": action.seat, "mode": str(action.mode)}
        case Challenge():
            return {"type": action.type, "seat": action.seat, "defender": action.defender}
        case Defend():
            return {"type": action.type, "seat": action.seat, "choice": str(action.choice)}
        case Deal():
            hands = [_cards(hand) for hand in action.hands]
            return {"type": action.type, "hands": hands, "centre": str(action.centre)}
    return {"type": action.type}


def _settings(settings: Settings) -> Object:
    return {
        "players": settings.players,
        "first_base": settings.first_base,
        "ending": _ending(settings.ending),
        "house_rules": _house_rules(settings.house_rules),
    }


def _house_rules(house_rules: HouseRules) -> Object:
    return {name: getattr(house_rules, name) for name in HOUSE_RULES}


def _ending(ending: Ending) -> Object:
    if isinstance(ending, Target):
        return {"type": ending.type, "points": ending.points}
    if isinstance(ending, Pot):
        return {"type": ending.type, "stake": ending.stake}
    return {"type": ending.type}


def _view(view: View) -> Object:
    return {
        "seat": view.seat,
        "settings": _settings(view.settings),
        "step": view.step,
        "phase": str(view.phase),
        "to_act": view.to_act,
        "base": view.base,
        "streak": view.streak,
        "scores": list(view.scores),
        "pot": view.pot,
        "winners": None if view.winners is None else list(view.winners),
        "ended_by": view.ended_by,
        "legal": [_action(move) for move in view.legal],
        "duel": None if view.duel is None else _duel(view.duel),
    }


def _duel(duel: DuelView) -> Object:
    return {
        "number": duel.number,
        "base": duel.base,
        "hand": None if duel.hand is None else _cards(duel.hand),
        "centre": None if duel.centre is None else str(duel.centre),
        "mode": None if duel.mode is None else str(duel.mode),
        "exposed": [None if card is None else str(card) for card in duel.exposed],
        "defender": duel.defender,
        "face_up": None if duel.face_up is None else str(duel.face_up),
        "face_down": None if duel.face_down is None else _cards(duel.face_down),
        "showdown": None if duel.showdown is None else _showdown(duel.showdown),
    }


def _showdown(showdown: Showdown) -> Object:
    return {
        "choice": str(showdown.choice),
        "base_cards": _cards(showdown.base_cards),
        "defender_cards": _cards(showdown.defender_cards),
        "winner": showdown.winner,
        "decided_by": showdown.decided_by,
        "points": showdown.points,
    }


_WRITERS: Final[dict[type, Callable[[Any], Object]]] = {
    **dict.fromkeys(get_args(Action), _action),
    **dict.fromkeys(get_args(Ending), _ending),
    Settings: _settings,
    HouseRules: _house_rules,
    View: _view,
    DuelView: _duel,
    Showdown: _showdown,
}
