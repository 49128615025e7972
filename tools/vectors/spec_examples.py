"""The examples of the rules and of the rulings, as cases."""

from collections.abc import Iterator

from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.script import Script
from tools.examples import examples, walk


def scripts() -> Iterator[Script]:
    for name, example in examples().items():
        kind, id = name.split("/")[:2]
        ruled = [rule["id"] for rule in specification.rules().values() if id in rule["rulings"]]
        yield _script(name, example, [id] if kind == "rule" else ruled)


def _script(name: str, example: Json, rules: list[str]) -> Script:
    if compare := example.get("compare"):
        script = Script(f"ranking/example/{name}", *rules)
        script.compare(compare["mode"], compare["first"], compare["second"], {})
        return script
    script = Script(f"game/example/{name}", *rules)
    played = walk(example)
    if script.new(**played.settings):
        for action in played.actions:
            if script.state.step and script.state.to_act is None and not script.state.ended_by:
                script.view(None)  # A showdown, which the next action may clear away.
            script.send(op="act", action=action)
        script.view(played.seat)
    return script
