"""A value as plain dicts and lists: its fields, in order.

The keys are spelled out, since a server writes a view for each seat after each move, and a loop
over the fields is slower.
"""

from collections.abc import Iterable

from poker10_ref._engine.state import State
from poker10_ref._engine.views import View
from poker10_ref._rules.setup import Settings
from poker10_ref._values.actions import Action, Challenge, Deal, Declare, Defend, Expose, Lay, Move
from poker10_ref._values.cards import Card
from poker10_ref._values.checks import wrong_type
from poker10_ref._values.options import HOUSE_RULES, Ending, HouseRules, Pot, Target
from poker10_ref._values.results import DuelView, Showdown

Object = dict[str, object]


def write(value: object) -> object:
    """Whatever has a JSON. Anything else is a ``TypeError``."""
    if isinstance(value, View):
        return _view(value)
    if isinstance(value, Action):
        return _action(value)
    if isinstance(value, Settings):
        return _settings(value)
    if isinstance(value, HouseRules):
        return _house_rules(value)
    if isinstance(value, Ending):
        return _ending(value)
    if isinstance(value, DuelView):
        return _duel(value)
    if isinstance(value, Showdown):
        return _showdown(value)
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
    if isinstance(action, Move):
        return _move(action)
    if isinstance(action, Deal):
        hands = [_cards(hand) for hand in action.hands]
        return {"type": action.type, "hands": hands, "centre": str(action.centre)}
    return {"type": action.type}


def _move(move: Move) -> Object:
    match move:
        case Lay():
            up, down = str(move.face_up), _cards(move.face_down)
            return {"type": move.type, "seat": move.seat, "face_up": up, "face_down": down}
        case Expose():
            return {"type": move.type, "seat": move.seat, "card": str(move.card)}
        case Declare():
            return {"type": move.type, "seat": move.seat, "mode": str(move.mode)}
        case Challenge():
            return {"type": move.type, "seat": move.seat, "defender": move.defender}
        case Defend():
            return {"type": move.type, "seat": move.seat, "choice": str(move.choice)}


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
        "legal": [_move(move) for move in view.legal],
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
