"""Differential fuzzing: random games, played by the reference and by an adapter."""

import itertools
import os
from collections.abc import Callable, Iterator
from dataclasses import replace

from poker10_ref import HOUSE_RULES
from poker10_ref._json import files
from poker10_ref.conformance.cases import Case, chance, dump, rewriting
from poker10_ref.conformance.cases.dice import Dice
from poker10_ref.conformance.cases.script import Script
from poker10_ref.conformance.diagnosis import blame
from poker10_ref.conformance.run.greeting import Greeting
from poker10_ref.conformance.run.results import Results
from poker10_ref.conformance.run.runner import Runner
from poker10_ref.conformance.run.shrinking import shrunk


def cases(greeting: Greeting, seed: int, number: int) -> Iterator[Case]:
    """One round: some comparisons and a game, as far as they are claimed."""
    dice = Dice(f"fuzz/{seed}/{number}")
    house_rules = {
        name: dice.pick([standard, *greeting.house_rules[name]]) if number % 4 else standard
        for name, (standard, *_) in HOUSE_RULES.items()
    }
    if "ranking" in greeting.suites:
        script = Script("comparisons")
        for _ in range(10):
            chance.compare(script, dice, house_rules)
        yield script.case()
    if "game" in greeting.suites:
        compares = "ranking" in greeting.suites
        yield chance.whole_game(f"{seed}/{number}", dice, house_rules, compares).case()


def play(
    runner: Runner,
    greeting: Greeting,
    games: int,
    seed: int,
    found: Results,
    show: Callable[[str], object],
) -> None:
    """Play up to the first disagreement, which is shrunk, and saved as a vector file."""
    fuzzed = found.fuzzed = {"seed": seed, "agreed": 0, "saved": None}
    for number in range(games):
        show(f"Fuzzing: {number:,} of {games:,} games agreed")
        if mismatch := next(filter(None, map(runner.run, cases(greeting, seed, number))), None):
            break
        fuzzed["agreed"] = number + 1
    else:
        return
    mismatch = shrunk(mismatch, runner)
    rules = blame.candidates(mismatch) or ["duel.order"]
    case = replace(rewriting.without(mismatch.steps), id=f"fuzz/seed{seed}", rules=rules)
    found.mismatches.append(replace(mismatch, case=case))
    names = (f"poker10-fuzz-{seed}{f'-{n}' if n > 1 else ''}.jsonl" for n in itertools.count(1))
    path = next(name for name in names if not os.path.lexists(name))  # An earlier find stays.
    try:
        files.write(path, dump([case]))
    except OSError as error:
        found.cut_short = f"{path} could not be saved: {error.strerror}"
    else:
        fuzzed["saved"] = found.saved[case.id] = path
