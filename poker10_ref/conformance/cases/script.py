"""Writing a case: requests go in, and the reference engine supplies the expected replies."""

from typing import Any

from poker10_ref import Action, Settings, State, view, wire
from poker10_ref import _specification as specification
from poker10_ref._engine import refusals
from poker10_ref.conformance.adapter import Adapter, Json
from poker10_ref.conformance.cases import RECORD_OPS, Case, unusual


def spelled_out(settings: Json) -> Json:
    """Settings with every default filled in. They may be illegal."""
    default = wire.encode(Settings())
    house_rules = default["house_rules"] | settings.get("house_rules", {})
    return default | settings | {"house_rules": house_rules}


def applicable_codes(state: State, action: Json) -> list[str]:
    """Every code that fits an action; none if it is legal."""
    return list(refusals.codes(state, wire.decode_action(action)))


class Script:
    """A case being written."""

    def __init__(self, id: str, *rules: str) -> None:
        self.id, self.rules = id, set(rules)
        self._reference = Adapter()
        self.steps: list[Json] = []
        self.needs: dict[str, str] = {}
        # A long game plays the same few actions again and again. They are found by identity.
        self._played: dict[int, tuple[Action, Json]] = {}

    @property
    def state(self) -> State:
        """The reference's game."""
        assert self._reference.state is not None
        return self._reference.state

    def send(self, **request: Any) -> bool:
        """Add a step, and say whether the reference accepts it."""
        self.needs |= unusual(request.get("settings", request).get("house_rules", {}))
        reply = self._reference.answer(request)
        assert "error" not in reply, reply
        if "refused" in reply and "action" in request:
            reply = {"refused": applicable_codes(self.state, request["action"])}
        elif "refused" in reply:
            reply = {"refused": [reply["refused"]]}
        self.steps.append({"send": request, **reply})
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
            if id(action) not in self._played:
                step = {"send": {"op": "act", "action": action}, "ok": {}}
                self._played[id(action)] = wire.decode_action(action), step
            decoded, step = self._played[id(action)]
            self._reference.act(decoded)
            self.steps.append(step)

    def refuse(self, *actions: Json) -> None:
        """Try illegal actions."""
        for action in actions:
            codes = applicable_codes(self.state, action)
            assert codes, (self.id, action)
            self.steps.append({"send": {"op": "act", "action": action}, "refused": codes})

    def view(self, seat: int | None) -> None:
        """Check one view."""
        seen = wire.encode(view(self.state, seat))
        self.steps.append({"send": {"op": "view", "seat": seat}, "ok": seen})

    def viewers(self) -> list[int | None]:
        """Each seat, and the spectator."""
        return [*range(self.state.settings.players), None]

    def views(self) -> None:
        """Check everyone's view."""
        for seat in self.viewers():
            self.view(seat)

    def case(self) -> Case:
        """The finished case."""
        ops = {step["send"]["op"] for step in self.steps}
        suite = "ranking" if ops == {"compare"} else "records" if ops & RECORD_OPS else "game"
        rules = sorted(self.rules, key=list(specification.rules()).index)
        return Case(self.id, suite, rules, self.steps, self.needs)
