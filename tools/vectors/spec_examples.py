"""The examples of the rules and of the rulings, as cases."""

from collections.abc import Iterator

from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.examples import duel_ending_in, from_toml, played_actions
from poker10_ref.conformance.script import Script


def scripts() -> Iterator[Script]:
    rules = specification.rules()
    for id, rule in rules.items():
        for number, example in enumerate(rule["example"], 1):
            yield _script(f"rule/{id}/{number}", example, [id])
    for id, ruling in specification.rulings().items():
        ruled = [rule["id"] for rule in rules.values() if id in rule["rulings"]]
        yield _script(f"ruling/{id}", ruling["example"], ruled)


def _script(name: str, example: Json, rules: list[str]) -> Script:
    if compare := example.get("compare"):
        script = Script(f"ranking/example/{name}", *rules)
        script.compare(compare["mode"], compare["first"], compare["second"], {})
        return script
    script = Script(f"game/example/{name}", *rules)
    game = example.get("play") or example["score"]
    if script.new(**game.get("settings", {})):
        for action in played_actions(game):
            if script.state.showdown:
                script.view(None)
            script.send(op="act", action=action)
        for outcome in game.get("outcomes", []):
            if script.state.step:
                script.view(None)
            script.play(*duel_ending_in(outcome, script.state.base, len(script.state.scores)))
        if game.get("stop"):
            script.view(None)
            script.play({"type": "stop"})
        script.send(op="view", seat=from_toml(game.get("seat")))
    return script
