"""The hidden cards that a reply names."""

import re
from collections.abc import Sequence
from typing import Final

from poker10_ref.conformance.adapter import Adapter, Json
from poker10_ref.conformance.run.matching import Absent, Difference, show

_CARD: Final = "[2-9TJQKA][cdhs]"


def cards_in(value: object) -> set[str]:
    """The cards that a value names, also inside a text, apart or run together."""
    text = re.sub(r"\\(u....|.)", " ", show(value, whole=True))
    runs = re.findall(f"(?<![A-Za-z0-9])(?:{_CARD})+(?![A-Za-z0-9])", text)
    return set(re.findall(_CARD, "".join(runs)))


def given_away(steps: Sequence[Json], index: int, wrong: Difference) -> list[str]:
    """The rules that hide from a step's seat the cards that an extra key of its reply names."""
    if wrong.expected is not Absent or not (named := cards_in([wrong.field, wrong.got])):
        return []
    request, reference = steps[index]["send"], Adapter()
    if request["op"] not in ("view", "act") or not (named := named - cards_in(steps[index])):
        return []
    for step in steps[: index + 1]:
        reference.answer(step["send"])

    def duel(seat: object) -> Json:
        return reference.answer({"op": "view", "seat": seat}).get("ok", {}).get("duel") or {}

    named -= cards_in(duel(request.get("action", request).get("seat")) or duel(None))
    bases = duel(duel(None).get("base"))
    face_down = cards_in(bases.get("face_down"))
    hidden = {
        "secret.hands": cards_in([duel(seat).get("hand") for seat in range(4)]) - face_down,
        "secret.centre": cards_in(bases.get("centre")),
        "secret.face-down": face_down,
    }
    return [rule for rule, cards in hidden.items() if cards & named]
