"""Differential fuzzing: random games, played by the reference and by an adapter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, chance
from poker10_ref.conformance.cases.dice import Dice
from poker10_ref.conformance.cases.script import Script
from poker10_ref.conformance.diagnosis import blame
from poker10_ref.conformance.run import rewriting
from poker10_ref.conformance.run.greeting import Greeting
from poker10_ref.conformance.run.runner import Mismatch, Runner

_SHRINKS: Final = 200


def cases(greeting: Greeting, seed: int, number: int) -> Iterator[Case]:
    """One round: some comparisons and a game, as far as they are claimed."""
    dice = Dice(f"fuzz/{seed}/{number}")
    house_rules = {
        name: dice.pick([values[0], *greeting.house_rules[name]]) if number % 4 else values[0]
        for name, values in HOUSE_RULES.items()
    }
    if "ranking" in greeting.suites:
        script = Script("comparisons")
        for _ in range(10):
            chance.compare(script, dice, house_rules)
        yield script.case()
    if "game" in greeting.suites:
        compares = "ranking" in greeting.suites
        yield chance.whole_game(f"{seed}/{number}", dice, house_rules, compares).case()


def shrunk(runner: Runner, mismatch: Mismatch, id: str) -> Mismatch:
    """The disagreement without whatever can be left out of it, as a case with this id."""
    budget, improved = _SHRINKS, True
    while improved:
        improved = False
        for case in _smaller(mismatch.steps):
            if runner.gave_up or mismatch.timed_out or (budget := budget - 1) < 0:
                break
            if len(case.steps) <= mismatch.index and (found := runner.run(case, may_break=True)):
                mismatch, improved = found, True
                break
    rules = blame.candidates(mismatch) or ["duel.order"]
    case = replace(rewriting.without(mismatch.steps), id=id, rules=rules)
    return replace(mismatch, case=case)


def _smaller(steps: list[Json]) -> Iterator[Case]:
    noise = ("view", "compare", "refused new", "refused act")
    for kinds in (noise, *zip(noise)):
        yield rewriting.without(steps, *kinds)
    if steps[0]["send"]["op"] == "new":
        settings, duels = rewriting.split(steps)
        for size in (len(duels) - 1, 4, 3, 1):
            for start in range(len(duels) - size):
                yield rewriting.joined(settings, duels[:start] + duels[start + size :])
