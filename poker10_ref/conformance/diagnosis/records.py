"""What is wrong when a case of the records suite fails: a reader's or a writer's fault, no rule."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref.conformance.cases.rewriting import kind
from poker10_ref.conformance.run.runner import Mismatch

EXPLANATIONS: Final = specification.FOLDER / "explanations.json"
MUST_LOAD: Final = "A record that fits its schema, and that the rules allow, must load."
_MUST_REFUSE: Final = "A record that is malformed or illegal must be refused, with its code."
_MUST_SAVE: Final = "A `save` has all the settings, each accepted action, and `names` if loaded."
_MUST_RESUME: Final = "A loaded game must be the one that its settings and its actions give."
_MUST_KEEP: Final = "A refused `load` must leave the game before it as it was."


@cache
def _explanations() -> dict[str, list[str]]:
    return dict(json.loads(EXPLANATIONS.read_bytes()))


def explanation(wrong: Mismatch) -> list[str]:
    """What the formats require of a ``load``; then the fault in its text, or else that text."""
    step, *later = wrong.case.steps[wrong.index :]
    is_explained = all(step["send"]["op"] != "load" for step in later)  # Only the last one is.
    usual = [MUST_LOAD if "ok" in step else _MUST_REFUSE, step["send"].get("text", "")[:1000]]
    return _explanations().get(wrong.case.id, usual) if is_explained else usual


def in_short(wrong: Mismatch) -> str:
    """What sets a failure apart from the others of its kind."""
    return explanation(wrong)[1] if wrong.request["op"] == "load" else wrong.problem


def by_fault(mismatches: Iterable[Mismatch]) -> list[tuple[str, list[Mismatch]]]:
    """Each requirement that is broken, with its failures. The plainest of them comes first."""
    groups: dict[str, list[Mismatch]] = {}
    # A refused `load` is blamed only for a field that never goes wrong without one.
    for wrong in sorted(mismatches, key=_follows_a_refusal):
        field = re.sub(r"\d+", "", wrong.difference.field if wrong.difference else "")
        op = wrong.request["op"]
        groups.setdefault(explanation(wrong)[0] if op == "load" else op + field, []).append(wrong)
    return [(_requirement(group[0]), group) for group in groups.values()]


def _follows_a_refusal(wrong: Mismatch) -> bool:
    return "refused load" in map(kind, wrong.steps[:-1])


def _requirement(wrong: Mismatch) -> str:
    if wrong.request["op"] == "load":
        return explanation(wrong)[0]
    if _follows_a_refusal(wrong):
        return _MUST_KEEP
    return _MUST_SAVE if wrong.request["op"] == "save" else _MUST_RESUME
