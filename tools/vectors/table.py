"""Setting up duels for the game suite."""

from collections.abc import Iterator
from typing import Any, Final

from poker10_ref import wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.blame import is_patterned
from poker10_ref.conformance.script import Script
from tools.vectors.cards import PLAIN, RANKS, Dice, Pair, judge

STOP: Final = {"type": "stop"}
OPEN: Final = {"type": "open"}
_WINNERS: Final = {"W": "first", "L": "second"}


def target(points: int) -> Json:
    return {"type": "target", "points": points}


def pot(stake: int) -> Json:
    return {"type": "pot", "stake": stake}


class Game(Script):
    """A case of the game suite, with its own dice."""

    def __init__(self, name: str, *rules: str, **settings: Any) -> None:
        super().__init__(f"game/{name}", *rules)
        self.dice = Dice(name)
        self.new(**settings)

    def opponents(self) -> list[int]:
        """The base's opponents, in the order in which they expose."""
        players = self.state.settings.players
        return [(self.state.base + offset) % players for offset in range(1, players)]

    def duel(
        self,
        outcome: str | Pair = "W",
        mode: str | None = None,
        defender: int | None = None,
        choice: str | None = None,
    ) -> list[Json]:
        """The actions of the next duel. What is not asked for is left to the dice.

        The outcome is W, L or T for the base, reached with plain cards so that a fault in ranking
        is not taken for one in scoring; or the ranks of the two combinations, the centre last.
        """
        dice, base, opponents = self.dice, self.state.base, self.opponents()
        mode = mode or dice.pick(["high", "low"])
        defender = dice.pick(opponents) if defender is None else defender
        choice = choice or dice.pick(["centre", "exposed"])
        ours, theirs = self._pair(outcome, mode, choice) if isinstance(outcome, str) else outcome
        pack = dice.pack()
        laid, (centre,) = dice.suited(ours[:3], pack), dice.suited(ours[3], pack)
        kept = dice.suited(theirs[:3] if choice == "centre" else theirs, pack)
        needed = [{base: laid, defender: kept}.get(seat, []) for seat in range(len(opponents) + 1)]
        hands = [cards + [pack.pop() for _ in range(4 - len(cards))] for cards in needed]
        return [
            {"type": "deal", "hands": [dice.shuffled(hand) for hand in hands], "centre": centre},
            {"type": "declare", "seat": base, "mode": mode},
            *({"type": "expose", "seat": seat, "card": hands[seat][3]} for seat in opponents),
            {"type": "challenge", "seat": base, "defender": defender},
            {"type": "lay", "seat": base, "face_up": laid[0], "face_down": laid[1:]},
            {"type": "defend", "seat": defender, "choice": choice},
        ]

    def _pair(self, outcome: str, mode: str, choice: str) -> Pair:
        house_rules = wire.encode(self.state.settings.house_rules)
        while True:
            ours, theirs = ("".join(self.dice.shuffled(PLAIN)[:4]) for _ in range(2))
            if outcome == "T":
                theirs = ours
            elif choice == "centre":
                theirs = theirs[:3] + ours[3]
            plain = not any(is_patterned([RANKS[r] for r in side]) for side in (ours, theirs))
            if plain and judge(mode, (ours, theirs), house_rules).winner == _WINNERS.get(outcome):
                return ours, theirs

    def glance(self) -> None:
        """Check the view of someone picked by the dice."""
        self.view(self.dice.pick(self.viewers()))

    def duels(self, outcomes: str) -> None:
        """Play duels with these outcomes, and check the standing after each."""
        for outcome in outcomes.replace(" ", ""):
            self.play(*self.duel(outcome))
            self.glance()

    def watch(self, actions: list[Json]) -> None:
        """Play actions, and check everyone's view after each."""
        for action in actions:
            self.play(action)
            self.views()


def moments(players: int) -> Iterator[tuple[str, int]]:
    """Each point of a duel: its name, and how many of the duel's actions come before it."""
    exposes = [f"expose-{number}" for number in range(1, players)]
    names = ["deal", "declare", *exposes, "challenge", "lay", "defend", "after-showdown"]
    return ((name, count) for count, name in enumerate(names))
