"""Differential fuzzing: random games, played by the reference and by an adapter."""

import sys
import time
from dataclasses import replace
from typing import Any, Final

import hypothesis
from hypothesis import strategies as st
from tqdm import tqdm

from poker10_ref import HouseRules, strategies, wire
from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.runner import Greeting, Mismatch, Runner
from poker10_ref.conformance.script import Script, applicable_codes
from poker10_ref.record import replay

_SHRINK_SECONDS: Final = 20


class _Enough(BaseException):
    """Stops Hypothesis, which would take an ``Exception`` for one more failure."""


@st.composite
def _games(draw: st.DrawFn, id: str, house_rules: st.SearchStrategy[HouseRules]) -> Case:
    game = draw(strategies.records(strategies.settings(house_rules)))
    states = list(replay(game))
    places = draw(st.lists(st.integers(0, len(game.actions)), max_size=12))
    tries = [(place, wire.encode(draw(strategies.actions(states[place])))) for place in places]
    script = Script(id, "duel.order")
    script.new(**wire.encode(game.settings))
    for place, state in enumerate(states):
        script.views()
        for at, action in tries:
            if at == place and applicable_codes(state, action):
                script.refuse(action)
                script.views()
        script.play(*wire.encode(game.actions[place : place + 1]))
    return script.case()


@st.composite
def _comparisons(draw: st.DrawFn, id: str, house_rules: st.SearchStrategy[HouseRules]) -> Case:
    script, chosen = Script(id, "rank.cards"), wire.encode(draw(house_rules))
    for deal in draw(st.lists(strategies.deals(), min_size=1)):
        first, second, _ = wire.encode(deal)["hands"]
        for mode in ("high", "low"):
            script.compare(mode, first, second, chosen)
    return script.case()


def fuzz(runner: Runner, greeting: Greeting, games: int, seed: int) -> tuple[int, Mismatch | None]:
    """How many games agreed, and the shortest disagreement found."""
    claimed: dict[str, Any] = {
        name: st.sampled_from([values[0], *greeting.house_rules[name]])
        for name, values in HOUSE_RULE_VALUES.items()
    }
    house_rules = st.just(HouseRules()) | st.builds(HouseRules, **claimed)
    id = f"fuzz/seed{seed}"
    kinds = {"game": _games, "ranking": _comparisons}
    parts = [kinds[suite](id, house_rules) for suite in greeting.suites]
    agreed, deadline = 0, float("inf")
    best: Mismatch | None = None

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=games,
        database=None,
        derandomize=False,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
        report_multiple_bugs=False,
    )
    @hypothesis.given(st.tuples(*parts))
    def agrees(cases: tuple[Case, ...]) -> None:
        nonlocal agreed, deadline, best
        if runner.gave_up or time.monotonic() > deadline:
            raise _Enough
        mismatch = next(filter(None, map(runner.run, cases)), None)
        if mismatch is not None:
            if best is None or mismatch.index < best.index:
                best = mismatch
            deadline = min(deadline, time.monotonic() + _SHRINK_SECONDS)
            raise AssertionError
        if best is None:
            agreed += 1
            progress.update()

    with tqdm(total=games, desc="Fuzzing", unit=" games", file=sys.stderr) as progress:
        try:
            agrees()
        except (_Enough, AssertionError, hypothesis.errors.Flaky):
            if best is None:
                raise
    return agreed, best and _trimmed(runner, best)


def _trimmed(runner: Runner, mismatch: Mismatch) -> Mismatch:
    """Cut a case at its wrong reply, then drop the steps that change nothing, if it still fails."""
    *before, last = mismatch.case.steps[: mismatch.index + 1]
    case = replace(mismatch.case, rules=mismatch.candidates, steps=[*before, last])
    for dropped in (("view", "compare", "refused"), ("view", "compare")):
        kept = [
            s for s in before if s["send"]["op"] not in dropped and s.keys().isdisjoint(dropped)
        ]
        if not runner.gave_up and (shorter := runner.run(replace(case, steps=[*kept, last]))):
            return shorter
    return replace(mismatch, case=case)
