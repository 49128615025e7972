"""From many failures to a few causes.

``blame`` lists the rules that could explain each wrong reply, and the failures are grouped by the
rule that explains the most. Then one of each group is tried again, and varied, in fresh processes.
"""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.diagnosis import blame, experiments, leaks
from poker10_ref.conformance.diagnosis.lab import Closed, Lab
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.runner import Mismatch
from poker10_ref.conformance.run.shrinking import shrunk

_SHORT: Final = 10
"""The requests of a new game, a duel and a view."""


@dataclass
class Diagnosis:
    """What is behind the failures of a run."""

    causes: dict[str | None, list[Mismatch]] = field(default_factory=dict)
    """By rule, the likeliest first, and under ``None`` if no rule; the best example first."""
    candidates: dict[Mismatch, list[str]] = field(default_factory=dict)
    hints: list[Hint] = field(default_factory=list)
    preludes: dict[Mismatch, list[Case] | None] = field(default_factory=dict)
    """For each failure tried again, the cases that must come before it; ``None`` if too many."""
    shrunk: dict[Mismatch, Mismatch] = field(default_factory=dict)
    """For an example that came late in its case, a shorter case that goes wrong in the same way."""

    @property
    def suspects(self) -> list[str]:
        """The causes; then any secret that one of them gives away."""
        examples = {rule: group[0] for rule, group in self.causes.items() if rule}
        told = (
            rule
            for example in examples.values()
            if example.difference and example.difference.expected is None
            for rule in self.candidates[example]
            if rule.startswith("secret.")
        )
        return list(dict.fromkeys([*examples, *told]))

    @cached_property
    def leaky(self) -> bool:
        """Whether the adapter keeps state, so that an untried failure may not show alone."""
        return any(hint.kind == leaks.KIND for hint in self.hints)


def diagnose(mismatches: Sequence[Mismatch], lab: Lab | None) -> Diagnosis:
    """Without a lab, it goes by the wrong replies alone."""
    found = Diagnosis(hints=[hint for mismatch in mismatches for hint in mismatch.hints])
    found.candidates = {m: blame.candidates(m) for m in mismatches}
    if not any(blame.counts_differ(m) for m, rules in found.candidates.items() if rules):
        for rules in found.candidates.values():  # Then a 10 is only the last clue.
            rules.sort(key="rank.count".__eq__)
    groups = dict(_groups(found.candidates))
    for rule, group in groups.items():
        example = min(group, key=lambda m: (len(m.case.needs), m.index, len(found.candidates[m])))
        if lab is not None:
            with contextlib.suppress(Closed):
                rules, example = _tested(rule, [example, *group], found, lab)
                rule = next((r for r in (rule, *groups, *rules) if r in rules), None)
                _shrink(example, found, lab)
        found.causes.setdefault(rule, []).extend(dict.fromkeys([example, *group]))
    found.hints += lab.hints if lab else []
    by_size = sorted(found.causes.items(), key=lambda cause: (cause[0] is None, -len(cause[1])))
    found.causes = dict(by_size)
    return found


def _shrink(example: Mismatch, found: Diagnosis, lab: Lab) -> None:
    """A shorter case counts only if it fails in a fresh process. Twins need each other."""
    plain = example.case.suite == "game" and not example.of_twins
    if plain and example.index >= _SHORT and found.preludes.get(example) == []:
        with lab.fresh() as runner:
            short = shrunk(example, runner)
        if short is not example and lab.run([short.case])[0]:
            found.shrunk[example] = short


def _groups(candidates: dict[Mismatch, list[str]]) -> Iterator[tuple[str | None, list[Mismatch]]]:
    """The rule that could explain the most failures takes them all, and so on with the rest.

    Between rules that explain about as many, the one that is most often the narrowest wins.
    """
    left = {mismatch: rules for mismatch, rules in candidates.items() if rules}
    while left:
        explains = Counter(rule for rules in left.values() for rule in rules)
        narrowest = Counter(rules[0] for rules in left.values())
        rivals = [rule for rule in explains if explains[rule] >= 0.9 * max(explains.values())]
        cause = max(rivals, key=lambda rule: (narrowest[rule], explains[rule]))
        yield cause, [mismatch for mismatch, rules in left.items() if cause in rules]
        left = {mismatch: rules for mismatch, rules in left.items() if cause not in rules}
    if ruleless := [mismatch for mismatch, rules in candidates.items() if not rules]:
        yield None, ruleless


def _tested(
    rule: str | None, group: list[Mismatch], found: Diagnosis, lab: Lab
) -> tuple[list[str], Mismatch]:
    """The rules that experiments leave for a group of failures, and the failure that shows it."""
    example, guess, tried = group[0], [rule] if rule else [], dict.fromkeys(group[:2])
    shy = next((mismatch for mismatch in tried if lab.run([mismatch.case])[0] is None), None)
    varies = leaks.vary(group, lab, 8 if shy else 2)
    if shy and not varies:
        is_known = any(hint.kind == leaks.KIND for hint in lab.hints)  # One search is slow enough.
        prelude = found.preludes[shy] = None if is_known else leaks.prelude(shy, lab)
        if prelude != []:
            lab.hints.append(leaks.hint(shy))
            if shy.case.suite == "game":  # A new game's rule is named if one of its cases failed.
                failed = {rule for mismatch in found.candidates for rule in mismatch.case.rules}
                guess = ["setup.players"] if rule and "setup.players" in failed else []
            wears_out = shy.difference is None and prelude is None
            return [] if wears_out else guess, shy
    if shy or varies:
        lab.hints.append(leaks.erratic(example))
        return guess, example
    found.preludes |= {mismatch: [] for mismatch in tried}
    if rule is None or example.of_twins or example.secrets or example.timed_out:
        return guess, example
    return experiments.explain(example, found.candidates, lab), example
