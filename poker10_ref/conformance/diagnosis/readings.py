"""Whether an engine that fails is right under another reading of the rules."""

from collections.abc import Iterator, Sequence
from itertools import product

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Adapter, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.script import spelled_out
from poker10_ref.conformance.run.matching import differences
from poker10_ref.conformance.run.runner import Mismatch


def other_readings(passed: Sequence[Case], mismatches: Sequence[Mismatch]) -> list[str]:
    """Sentences for the house rules under which the adapter's replies would all be right."""
    holds: dict[str, bool] = {}
    for needs in sorted({tuple(sorted(m.case.needs.items())) for m in mismatches}, key=len):
        asked = dict(needs)
        wrong = [mismatch for mismatch in mismatches if mismatch.case.needs == asked]
        right = [case for case in passed if case.needs == asked]
        played = next((change for change in _changes(asked) if _fits(change, wrong, right)), None)
        if played and not asked:  # That explains its failures under house rules too.
            names = " and ".join(f"`{name}={value}`" for name, value in played.items())
            return [f"your engine plays {names}, as if given {_spelled(played)}"]
        if played and played.keys() <= asked.keys():
            instead = {name: asked[name] for name in played}
            sentence = f"asked for {_spelled(instead)}, your engine plays {_spelled(played)}"
            if sentence not in holds:  # The few cases of one combination may fit by chance.
                wrong = [m for m in mismatches if m.case.needs.items() >= instead.items()]
                right = [case for case in passed if case.needs.items() >= instead.items()]
                holds[sentence] = _fits(played, wrong, right)
    return [sentence for sentence in holds if holds[sentence]]


def _spelled(house_rules: dict[str, str]) -> str:
    return " ".join(f"--house-rule {name}={value}" for name, value in house_rules.items())


def _changes(asked: dict[str, str]) -> list[dict[str, str]]:
    """Each way to depart from these house rules, the smallest first."""
    current = {name: asked.get(name, values[0]) for name, values in HOUSE_RULES.items()}
    changes = (
        {name: value for name, value in zip(current, values, strict=True) if value != current[name]}
        for values in product(*HOUSE_RULES.values())
    )
    return sorted(filter(None, changes), key=len)


def _fits(change: dict[str, str], wrong: Sequence[Mismatch], right: Sequence[Case]) -> bool:
    """Whether the reference, playing these house rules instead, says all that the adapter said."""
    explained = 0
    for mismatch in wrong:
        steps = mismatch.steps
        replies = list(_replies(change, steps))
        if len(replies) == len(steps):
            last = replies.pop()
            if "ok" not in last or mismatch.reply is None or differences(last, mismatch.reply):
                return False
            explained += 1
        if any(map(differences, steps, replies)):
            return False
    return explained > 0 and not any(
        any(map(differences, case.steps, _replies(change, case.steps))) for case in right
    )


def _replies(change: dict[str, str], steps: Sequence[Json]) -> Iterator[Json]:
    """The reference's replies if it played other house rules than it was asked to, and hid it.

    They stop at a game that has no meaning under those house rules.
    """
    other, settings = Adapter(), None
    for step in steps:
        request = step["send"]
        if request["op"] == "compare":
            request = request | {"house_rules": request.get("house_rules", {}) | change}
        elif request["op"] == "new" and "ok" in step:
            settings = spelled_out(request["settings"])
            house_rules = settings["house_rules"] | change
            request = request | {"settings": settings | {"house_rules": house_rules}}
            if "ok" not in other.answer(request):
                return
        reply = other.answer(request)
        if request["op"] == "view" and "ok" in reply:
            reply["ok"]["settings"] = settings
        yield reply
