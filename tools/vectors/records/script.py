"""Writing a case that loads and saves."""

import json
from typing import Any

from poker10_ref import HOUSE_RULES, record, wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import GameScript
from poker10_ref.conformance.cases.script import applicable_codes


def record_of(game: GameScript, *more: Json) -> Json:
    """The record of a script that is one game, with more actions, legal or not."""
    new, *requests = (step["send"] for step in game.steps)
    actions = [request["action"] for request in requests if request["op"] == "act"]
    head = {"format": "poker10-record", "version": 1}
    return head | {"settings": new["settings"], "actions": [*actions, *more]}


def played(name: str, outcomes: str = "", count: int = 0, **settings: Any) -> GameScript:
    """A game of duels with these outcomes, and then so many actions of one more."""
    game = GameScript(f"record/{name}", **settings)
    game.duels(outcomes)
    game.play(*game.duel()[:count] if count else ())
    return game


def text_of(saved: object) -> str:
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


class RecordScript(GameScript):
    """A case of the records suite. It has no game until it starts or loads one."""

    def __init__(self, name: str, *rules: str) -> None:
        super().__init__(name, *rules or ["setup.players"])
        self.id = f"records/{name}"
        self.steps.clear()

    def load(self, saved: Json | str) -> None:
        """Load a valid record."""
        accepted = self.send(op="load", text=saved if isinstance(saved, str) else text_of(saved))
        assert accepted, self.id
        self.needs |= {k: v for k, v in self.house_rules.items() if v != HOUSE_RULES[k][0]}

    def refuse_load(self, text: str, code: str) -> None:
        """Try an invalid record. If an action is illegal, any code that applies to it is right."""
        self.send(op="load", text=text)
        assert self.steps[-1].get("refused") == [code], (self.id, self.steps[-1])
        if code not in ("malformed", "bad_settings"):
            saved = record.loads(text)
            for state, action in zip(record.replay(saved), saved.actions, strict=False):
                if codes := applicable_codes(state, wire.encode(action)):
                    self.steps[-1]["refused"] = codes
                    return

    def save(self) -> None:
        self.send(op="save")

    def load_another(self) -> list[Json]:
        """Load a game in mid-duel that is like no other here, and give the rest of its duel."""
        game = played("another", first_base=1, ending={"type": "target", "points": 7})
        duel = game.duel()
        self.load(record_of(game, *duel[:2]) | {"names": ["Old", "Older", "Oldest"]})
        return duel[2:]
