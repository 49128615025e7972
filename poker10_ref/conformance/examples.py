"""The specification's examples, as things that can be played."""

from typing import Final

from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Json

# In high, with the centre (a 2) on both sides: the base's three cards, then the defender's.
_HANDS: Final = {
    "win": (["Ks", "Qh", "8d"], ["Jc", "7s", "4h"]),
    "loss": (["Jc", "7s", "4h"], ["Ks", "Qh", "8d"]),
    "tie": (["Ks", "Qh", "8d"], ["Kd", "Qc", "8h"]),
}
_BYSTANDERS: Final = (["5s", "6s", "9s", "9h"], ["5c", "6c", "9c", "9d"])


def from_toml(value: object) -> object:
    """TOML has no null: the examples write ``"none"``."""
    if isinstance(value, list):
        return [from_toml(item) for item in value]
    return None if value == "none" else value


def played_actions(play: Json) -> list[Json]:
    """The actions of a ``play`` example."""
    sample: list[Json] = specification.document("rules")["sample_duel"]
    return [*sample[: play.get("after", 0)], *play.get("then", [])]


def duel_ending_in(outcome: str, base: int, players: int) -> list[Json]:
    """A duel against the next seat that the base wins, loses or ties, under any house rule."""
    ours, theirs = _HANDS[outcome]
    in_turn = [[*ours, "3c"], [*theirs, "3d"], *_BYSTANDERS][:players]
    seats = [(base + offset) % players for offset in range(players)]
    return [
        {"type": "deal", "hands": [in_turn[seats.index(s)] for s in sorted(seats)], "centre": "2d"},
        {"type": "declare", "seat": base, "mode": "high"},
        *({"type": "expose", "seat": seats[i], "card": in_turn[i][3]} for i in range(1, players)),
        {"type": "challenge", "seat": base, "defender": seats[1]},
        {"type": "lay", "seat": base, "face_up": ours[0], "face_down": ours[1:]},
        {"type": "defend", "seat": seats[1], "choice": "centre"},
    ]
