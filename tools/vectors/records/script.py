"""Writing a case that loads and saves, with the explanation that a report gives of it."""

import json
from typing import Any

from poker10_ref import BadSettings, FormatError, record, wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import unusual
from poker10_ref.conformance.cases.games import GameScript, target
from poker10_ref.conformance.cases.script import applicable_codes
from poker10_ref.conformance.diagnosis.records import MUST_LOAD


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


def departure(text: str, usual: str) -> str:
    """Where a text first differs from the usual one, and what is round that place."""
    at = next(at for at in range(len(text) + 1) if text[at : at + 1] != usual[at : at + 1])
    start, end = max(at - 30, 0), at + 50
    excerpt = "..." * (start > 0) + text[start:end] + "..." * (end < len(text))
    excerpt = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in excerpt)
    return f"Near character {at + 1}: {excerpt}"


def refusal_codes(text: str) -> list[str]:
    """Every code with which a ``load`` of this text may be refused; none if it is valid."""
    try:
        saved = record.loads(text)
    except (FormatError, BadSettings) as error:
        return [error.code]
    steps = zip(record.replay(saved), saved.actions, strict=False)
    return next(filter(None, (applicable_codes(s, wire.encode(action)) for s, action in steps)), [])


class RecordScript(GameScript):
    """A case of the records suite. It has no game until it starts or loads one."""

    def __init__(self, name: str, *rules: str) -> None:
        super().__init__(name, *rules)
        self.id = f"records/{name}"
        self.steps.clear()
        self.explanation: list[str] = []
        """Of its last ``load``: what the formats require, then what is special in the text."""

    def load(self, saved: Json | str, *special: str) -> None:
        """Load a valid record."""
        text = saved if isinstance(saved, str) else text_of(saved)
        accepted = self.send(op="load", text=text)
        assert accepted, self.id
        self.needs |= unusual(self.house_rules)
        data = json.loads(text)
        usual = [f"It leads to step {self.state.step}, in phase {self.state.phase}."]
        usual += [
            f"$.{key} is {text_of(data[key])}." for key in ("settings", "names") if key in data
        ]
        self.explanation = [MUST_LOAD, *(special or usual)]

    def save(self) -> None:
        self.send(op="save")

    def load_another(self) -> list[Json]:
        """Load a game in mid-duel that is like no other here, and give the rest of its duel."""
        game = played("another", first_base=1, ending=target(7))
        duel = game.duel()
        self.load(record_of(game, *duel[:2]) | {"names": ["Old", "Older", "Oldest"]})
        return duel[2:]


def refused(name: str, text: str, *explanation: str, alone: bool = False) -> RecordScript:
    """A text that must be refused. Unless it comes alone, the game before it must then go on."""
    codes = refusal_codes(text)
    assert codes, name
    game = RecordScript(f"{'malformed' if codes == ['malformed'] else 'illegal'}/{name}")
    rest = [] if alone else game.load_another()
    game.steps.append({"send": {"op": "load", "text": text}, "refused": codes})
    game.explanation = list(explanation)
    if rest:
        game.view(game.state.base)
        game.play(rest[0])
        game.save()
    return game
