"""From many failures to a few causes: the rules to suspect, and the reading being played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.conformance.adapter import Adapter, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.matching import differences
from poker10_ref.conformance.runner import Mismatch


def by_cause(mismatches: Sequence[Mismatch]) -> dict[str, list[Mismatch]]:
    """Blame each failure on one rule, the likeliest rule first.

    The rule that could explain the most failures takes them all, and so on with the rest.
    Between rules that explain about as many, the one that is most often the narrowest wins.
    """
    left = list(zip(_count_or_cards([m.candidates for m in mismatches]), mismatches, strict=True))
    groups = {}
    while left:
        explains = Counter(rule for rules, _ in left for rule in dict.fromkeys(rules))
        narrowest = Counter(rules[0] for rules, _ in left)
        rivals = [rule for rule in explains if explains[rule] >= 0.9 * max(explains.values())]
        cause = max(rivals, key=lambda rule: (narrowest[rule], explains[rule]))
        groups[cause] = [mismatch for rules, mismatch in left if cause in rules]
        left = [(rules, mismatch) for rules, mismatch in left if cause not in rules]
    return groups


def _count_or_cards(candidates: list[list[str]]) -> list[list[str]]:
    """Settle, from the comparisons that the count decides, whether it explains the others.

    If it fails with plain cards, it explains them all. If it never fails, it explains none.
    """
    if ["rank.count"] in candidates:
        return [["rank.count", *rules] if "rank.cards" in rules else rules for rules in candidates]
    if all("rank.cards" in rules for rules in candidates if "rank.count" in rules):
        return [[rule for rule in rules if rule != "rank.count"] for rules in candidates]
    return candidates


def other_readings(passed: Sequence[Case], mismatches: Sequence[Mismatch]) -> list[str]:
    """Sentences for the house rules under which the adapter's replies would all be right."""
    sentences = []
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
            sentences.append(f"asked for {_spelled(instead)}, your engine plays {_spelled(played)}")
    return list(dict.fromkeys(sentences))


def _spelled(house_rules: dict[str, str]) -> str:
    return " ".join(f"--house-rule {name}={value}" for name, value in house_rules.items())


def _changes(asked: dict[str, str]) -> list[dict[str, str]]:
    """Each way to depart from these house rules, the smallest first."""
    current = {name: asked.get(name, values[0]) for name, values in HOUSE_RULE_VALUES.items()}
    changes = (
        {name: value for name, value in zip(current, values, strict=True) if value != current[name]}
        for values in product(*HOUSE_RULE_VALUES.values())
    )
    return sorted(filter(None, changes), key=len)


def _fits(change: dict[str, str], wrong: Sequence[Mismatch], right: Sequence[Case]) -> bool:
    """Whether the reference, playing these house rules instead, says all that the adapter said."""
    explained = 0
    for mismatch in wrong:
        steps = mismatch.case.steps[: mismatch.index + 1]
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
    honest, other, settings = Adapter(), Adapter(), None
    for step in steps:
        request = step["send"]
        if request["op"] == "compare":
            request = request | {"house_rules": request.get("house_rules", {}) | change}
        elif request["op"] == "new" and "ok" in honest.answer(request):
            settings = honest.answer({"op": "view", "seat": None})["ok"]["settings"]
            house_rules = settings["house_rules"] | change
            request = request | {"settings": settings | {"house_rules": house_rules}}
            if "ok" not in other.answer(request):
                return
        reply = other.answer(request)
        if request["op"] == "view" and "ok" in reply:
            reply["ok"]["settings"] = settings
        yield reply
