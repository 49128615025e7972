"""Building a duel: its actions, as the JSON of the specification."""

from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import PLAIN, Dice, Pair, is_patterned, judge

WINNERS: Final = {"W": "first", "L": "second", "T": None}
"""Who wins the comparison when the base wins, loses or ties."""


def opponents(base: int, players: int) -> list[int]:
    """The base's opponents, in the order in which they expose."""
    return [(base + offset) % players for offset in range(1, players)]


def duel_of(
    hands: list[list[str]],
    centre: str,
    base: int,
    mode: str,
    defender: int,
    choice: str,
    dealt: list[list[str]] | None = None,
) -> list[Json]:
    """The base lays its first three cards, the first face up. Each opponent exposes its last.

    ``dealt`` is the same hands in the order in which the deal is to list their cards.
    """
    return [
        {"type": "deal", "hands": dealt or hands, "centre": centre},
        {"type": "declare", "seat": base, "mode": mode},
        *(
            {"type": "expose", "seat": seat, "card": hands[seat][3]}
            for seat in opponents(base, len(hands))
        ),
        {"type": "challenge", "seat": base, "defender": defender},
        {"type": "lay", "seat": base, "face_up": hands[base][0], "face_down": hands[base][1:3]},
        {"type": "defend", "seat": defender, "choice": choice},
    ]


def plain_pair(dice: Dice, outcome: str, mode: str, choice: str, house_rules: Json) -> Pair:
    """Ranks that give this outcome, plain so that a fault in ranking does not look like another."""
    while True:
        ours, theirs = ("".join(dice.shuffled(PLAIN)[:4]) for _ in range(2))
        if outcome == "T":
            theirs = ours
        elif choice == "centre":
            theirs = theirs[:3] + ours[3]
        plain = not (is_patterned(ours) or is_patterned(theirs))
        if plain and judge(mode, (ours, theirs), house_rules).winner == WINNERS[outcome]:
            return ours, theirs


def hands_for(
    dice: Dice, pair: Pair, players: int, base: int, defender: int, choice: str
) -> tuple[list[list[str]], str]:
    """Hands and a centre with which :func:`duel_of` shows these ranks, the centre's last."""
    (ours, theirs), pack = pair, dice.pack()
    laid, (centre,) = dice.suited(ours[:3], pack), dice.suited(ours[3], pack)
    kept = dice.suited(theirs[:3] if choice == "centre" else theirs, pack)
    needed = [{base: laid, defender: kept}.get(seat, []) for seat in range(players)]
    return [cards + [pack.pop() for _ in range(4 - len(cards))] for cards in needed], centre
