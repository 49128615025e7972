"""Writing a case of the game suite, duel by duel."""

from collections.abc import Callable, Iterator
from typing import Any, Concatenate, Final, ParamSpec

from poker10_ref import wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, LazySteps
from poker10_ref.conformance.cases.dice import Dice, Pair
from poker10_ref.conformance.cases.duels import duel_of, hands_for, opponents, plain_pair
from poker10_ref.conformance.cases.script import Script

P = ParamSpec("P")

STOP: Final = {"type": "stop"}
OPEN: Final = {"type": "open"}


def target(points: int) -> Json:
    return {"type": "target", "points": points}


def pot(stake: int) -> Json:
    return {"type": "pot", "stake": stake}


def label(house_rules: Json) -> str:
    """House rules as part of an id."""
    return "+".join(f"{name}={value}" for name, value in house_rules.items()) or "standard"


class GameScript(Script):
    """A case of the game suite, with its own dice."""

    def __init__(self, name: str, *rules: str, **settings: Any) -> None:
        super().__init__(f"game/{name}", *rules)
        self.dice = Dice(name)
        self.new(**settings)

    @property
    def players(self) -> int:
        return self.state.settings.players

    @property
    def house_rules(self) -> Json:
        return wire.encode(self.state.settings.house_rules)

    def opponents(self) -> list[int]:
        return opponents(self.state.base, self.players)

    def duel(
        self,
        outcome: str | Pair = "W",
        mode: str | None = None,
        defender: int | None = None,
        choice: str | None = None,
    ) -> list[Json]:
        """The actions of the next duel. What is not asked for is left to the dice.

        The outcome is W, L or T for the base; or the ranks of both combinations, the centre last.
        """
        dice, base = self.dice, self.state.base
        mode = mode or dice.pick(["high", "low"])
        defender = dice.pick(self.opponents()) if defender is None else defender
        if isinstance(outcome, str):
            choice = choice or dice.pick(["centre", "exposed"])
            outcome = plain_pair(dice, outcome, mode, choice, self.house_rules)
        choice = choice or ("centre" if outcome[0][3] == outcome[1][3] else "exposed")
        hands, centre = hands_for(dice, outcome, self.players, base, defender, choice)
        return duel_of(hands, centre, base, mode, defender, choice, [*map(dice.shuffled, hands)])

    def glance(self) -> None:
        """Check the view of someone picked by the dice."""
        self.view(self.dice.pick(self.viewers()))

    def duels(self, outcomes: str) -> None:
        """Play duels with these outcomes, and check the standing after each."""
        for outcome in outcomes.replace(" ", ""):
            self.play(*self.duel(outcome))
            self.glance()

    def play_peeking(self, duel: list[Json]) -> None:
        """Play a duel, and check the view of its defender while the most cards are hidden."""
        *actions, defend = duel
        self.play(*actions)
        self.view(defend["seat"])
        self.play(defend)

    def watch(self, actions: list[Json]) -> None:
        """Play actions, and check everyone's view after each."""
        for action in actions:
            self.play(action)
            self.views()


def later(
    name: str,
    rules: str,
    needs: Json,
    write: Callable[Concatenate[str, P], Script],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Case:
    """The case that ``write`` gives for this name, once it is run. Spaces part the ``rules``."""
    steps = LazySteps(lambda: write(name, *args, **kwargs).steps)
    return Case(f"game/{name}", "game", rules.split(), steps, needs)


def moments(players: int) -> Iterator[tuple[str, int]]:
    """Each point of a duel: its name, and how many of the duel's actions come before it."""
    exposes = [f"expose-{number}" for number in range(1, players)]
    names = ["deal", "declare", *exposes, "challenge", "lay", "defend", "after-showdown"]
    return ((name, count) for count, name in enumerate(names))
