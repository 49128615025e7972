"""Writing a case: requests go in, and the reference engine supplies the expected replies."""

from typing import Any

from poker10_ref import specification, wire
from poker10_ref.conformance.adapter import Adapter, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.settings import HOUSE_RULE_VALUES, Settings
from poker10_ref.state import Phase, State


def spelled_out(settings: Json) -> Json:
    """Settings with every default filled in. They may be illegal."""
    default = wire.encode(Settings())
    house_rules = default["house_rules"] | settings.get("house_rules", {})
    return default | settings | {"house_rules": house_rules}


def applicable_codes(state: State, action: Json) -> list[str]:
    """Every code that fits an illegal action. The engine stops at the first."""
    kind, seats, duel = action["type"], range(state.settings.players), state.duel
    hands = action.get("hands", [])
    played = [action[key] for key in ("card", "face_up") if key in action]
    played += action.get("face_down", [])
    named = played + [card for hand in hands for card in hand] + [action.get("centre")]
    held: list[str] = []  # Between duels, an implementation may have thrown the hands away.
    if duel is not None and state.to_act is not None and action.get("seat") in seats:
        held = wire.encode(duel.hands[action["seat"]])
    bases = (state.base, duel.base if duel else state.base)
    applies = {
        "game_over": state.phase is Phase.OVER,
        "wrong_phase": kind != state.phase and (kind != "stop" or state.phase is Phase.OVER),
        "wrong_seat": "seat" in action and action["seat"] != state.to_act,
        "bad_deal": kind == "deal" and [len(hand) for hand in hands] != [4 for _ in seats],
        "bad_defender": kind == "challenge"
        and (action["defender"] in bases or action["defender"] not in seats),
        "duplicate_card": len(set(named)) < len(named),
        "card_not_held": any(card not in held for card in played),
    }
    return [code for code, fits in applies.items() if fits]


class Script:
    """A case being written."""

    def __init__(self, id: str, *rules: str) -> None:
        self.id, self.rules = id, set(rules)
        self._reference = Adapter()
        self._steps: list[Json] = []
        self._needs: dict[str, str] = {}

    @property
    def state(self) -> State:
        """The reference's game."""
        assert self._reference.state is not None
        return self._reference.state

    def send(self, **request: Any) -> bool:
        """Add a step, and say whether the reference accepts it."""
        house_rules = request.get("settings", request).get("house_rules", {})
        for name, value in house_rules.items():
            if value != HOUSE_RULE_VALUES[name][0]:
                assert self._needs.setdefault(name, value) == value
        reply = self._reference.answer(request)
        assert "error" not in reply, reply
        if "refused" in reply:
            first = reply["refused"]
            codes = (
                applicable_codes(self.state, request["action"]) if "action" in request else [first]
            )
            assert codes[0] == first
            reply = {"refused": codes}
        self._steps.append({"send": request, **reply})
        return "ok" in reply

    def compare(self, mode: str, first: list[str], second: list[str], house_rules: Json) -> None:
        """Compare two combinations, both ways round."""
        house_rules = spelled_out({"house_rules": house_rules})["house_rules"]
        for a, b in ((first, second), (second, first)):
            self.send(op="compare", mode=mode, first=a, second=b, house_rules=house_rules)

    def new(self, **settings: Any) -> bool:
        """Start a game, or try to."""
        return self.send(op="new", settings=spelled_out(settings))

    def play(self, *actions: Json) -> None:
        """Take legal actions."""
        for action in actions:
            accepted = self.send(op="act", action=action)
            assert accepted, (self.id, action)

    def refuse(self, *actions: Json) -> None:
        """Try illegal actions."""
        for action in actions:
            accepted = self.send(op="act", action=action)
            assert not accepted, (self.id, action)

    def view(self, seat: int | None) -> None:
        """Check one view."""
        self.send(op="view", seat=seat)

    def viewers(self) -> list[int | None]:
        """Each seat, and the spectator."""
        return [*range(self.state.settings.players), None]

    def views(self) -> None:
        """Check everyone's view."""
        for seat in self.viewers():
            self.view(seat)

    def case(self) -> Case:
        """The finished case."""
        suite = "ranking" if self._steps[0]["send"]["op"] == "compare" else "game"
        rules = sorted(self.rules, key=list(specification.rules()).index)
        return Case(self.id, suite, rules, self._steps, self._needs)
