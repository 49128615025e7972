"""Comparing a reply with the expected one: by meaning, and strictly by type."""

import json
from itertools import islice, repeat, zip_longest
from typing import Final, NamedTuple

from poker10_ref._json.shapes import segment
from poker10_ref.conformance.adapter import Json

UNORDERED: Final = {"hand", "face_down", "base_cards", "defender_cards", "legal"}
# A wrong field makes those after it wrong too, so the first one here is the one to explain.
_CAUSES_FIRST: Final = (
    *("seat", "settings", "duel", "duel.hand", "duel.mode", "duel.exposed", "duel.defender"),
    *("duel.face_up", "duel.showdown", "duel.showdown.choice", "duel.showdown.base_cards"),
    *("duel.showdown.defender_cards", "duel.centre", "duel.face_down", "duel.showdown.winner"),
    *("duel.showdown.decided_by", "streak", "base", "scores", "duel.showdown.points", "pot"),
    *("phase", "ended_by", "winners", "to_act", "duel.base", "duel.number", "step", "legal"),
)
_PLACES: Final = {name: place for place, name in enumerate(_CAUSES_FIRST)}


class Absent:
    """Where one side has no such key, or no such item."""


class Difference(NamedTuple):
    """One field that is not as expected. ``reply`` is the reply as a whole."""

    field: str
    expected: object
    got: object
    sizes: str = ""
    """How long each is, where that says more than the start of each does."""


def show(value: object, whole: bool = False) -> str:
    """A value as ASCII text, short unless it is wanted whole."""
    if value is Absent:
        return "no such key"
    try:
        text = json.dumps(value)
    except RecursionError:
        return "a very deep value"
    return text if whole or len(text) <= 240 else f"{text[:240]}..."


def differences(step: Json, reply: Json) -> list[Difference]:
    """How a reply, without its id, falls short of a step; the likeliest cause first."""
    if len(reply) > 1 and (due := "ok" if "ok" in step else "refused") in reply:
        extra = [key for key in reply if key != due][:5]
        beside = [Difference(segment(key).lstrip("."), Absent, reply[key]) for key in extra]
        return [*beside, *differences(step, {due: reply[due]})]
    if "refused" in step:
        if reply.keys() == {"refused"} and reply["refused"] in step["refused"]:
            return []
        codes = step["refused"]
        return [Difference("reply", {"refused": codes[0] if len(codes) == 1 else codes}, reply)]
    expected = step["ok"]
    if reply.keys() != {"ok"} or not isinstance(reply["ok"], dict):
        large = isinstance(expected, dict) and len(expected) > 1
        return [Difference("reply", {"ok": "..." if large else expected}, reply)]
    found: list[Difference] = []
    _compare("", "", expected, reply["ok"], found)
    return sorted(found, key=lambda difference: _PLACES.get(difference.field, -1))


def _compare(path: str, key: str, expected: object, got: object, found: list[Difference]) -> None:
    if isinstance(expected, dict) and isinstance(got, dict):
        for name, value in expected.items():
            other = got.get(name, Absent)
            if other is not value:
                _compare(f"{path}.{name}", name, value, other, found)
        if got.keys() != expected.keys():
            for name in islice((name for name in got if name not in expected), 5):
                found.append(Difference((path + segment(name)).lstrip("."), Absent, got[name]))
    elif key in ("actions", "names") and isinstance(expected, list) and isinstance(got, list):
        for place, pair in enumerate(zip_longest(expected, got, fillvalue=Absent)):
            if same(*pair):
                continue
            if len(got) == len(expected):  # Those after it may only be out of place.
                return _compare(f"{path}[{place}]", "", *pair, found)
            sizes = f" (the list's length is {len(got):,}, not {len(expected):,})"
            return found.append(Difference(f"{key}[{place}]", pair[0], pair[1], sizes))
    elif not same(expected, got, key):
        sizes = ""
        if isinstance(expected, str) and isinstance(got, str) and show(expected).endswith("..."):
            sizes = f" ({len(got):,} characters, not {len(expected):,})"
        found.append(Difference(path.lstrip(".") or "reply", expected, got, sizes))


def same(expected: object, got: object, key: str = "") -> bool:
    """Whether two values, found under this key, mean the same."""
    if isinstance(expected, list):
        if not isinstance(got, list) or len(got) != len(expected):
            return False
        if key in UNORDERED:  # Expected items all differ, so this pairs them off.
            return all(any(same(wanted, item) for item in got) for wanted in expected)
        return all(map(same, expected, got, repeat("hand" if key == "hands" else "")))
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(same(value, got[name], name) for name, value in expected.items())
        )
    return expected == got and isinstance(got, bool) == isinstance(expected, bool)
