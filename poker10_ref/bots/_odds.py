"""The odds that a solution gives each move in one mode, on ranks alone.

Ranks run from 0, the 2, to 12, the ace. Opponents are numbered from 0, in order of play.
``exposed`` is the ranks that they have shown so far. This is, for one duel and without NumPy, what
``analysis._strategy`` is for many.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, chain
from math import comb, exp, prod

from poker10_ref._solved.defences import Defences
from poker10_ref._solved.order import HANDS, Order, number
from poker10_ref._solved.solution import BANDS, shipped


def for_low(name: str, hand: Sequence[int], centre: int) -> float:
    """The odds of declaring low."""
    table = shipped(name).tables["declare"]
    return exp(table.unit * table.row(number(hand))[centre])


class Odds:
    """The moves after the declaration."""

    def __init__(self, name: str, mode: int) -> None:
        self._solution, self._mode = shipped(name), mode
        self.order = Order(self._solution.strength[mode])
        self._group = self.order.groups(self._solution.groups)
        self._exposures: list[list[int]] = [[] for _ in HANDS]  # By hand, its cells in a table.
        for cell, hand in enumerate(chain(*self.order.hand)):
            self._exposures[hand].append(cell)
        self._range, self._defences = cache(self._behind), Defences(self.order)

    def exposures(self, hand: Sequence[int], exposed: Sequence[int]) -> dict[int, float]:
        """The weight of showing each rank."""
        cells, unit = self._exposing(len(exposed), self._context(exposed))
        return {cell // 455: exp(unit * cells[cell]) for cell in self._exposures[number(hand)]}

    def lays(
        self, hand: Sequence[int], centre: int, exposed: Sequence[int], opponent: int
    ) -> dict[int, float]:
        """The weight of challenging this opponent with each rank face up."""
        shown, held, weights = exposed[opponent], self._solution.tables["held"], {}
        chances, worse = self._range(opponent, self._context(exposed[:opponent]), shown)
        place = shown, self._solved(opponent), self._context(_others(exposed, opponent))
        removed = held.unit * sum(held.row(self._mode, r, *place)[0] for r in (centre, *hand))
        hands, strength = self.order.hand[shown], self.order.strength
        for face_up in sorted(set(hand)):
            triple = self.order.rest(hand, self.order.unused(hand, face_up))
            ours, takes = self.order.hand[centre][triple], self._takes(exposed, opponent, face_up)
            # The base beats the triples before `kept` if they keep their card, and those before
            # its own if they take the centre. Only between the two does the choice matter.
            kept = bisect_left(hands, strength[ours], key=strength.__getitem__)
            chance = worse[kept] + chances[triple] * takes(triple) / 2
            chance += sum([chances[each] * takes(each) for each in range(kept, triple)])
            chance -= sum([chances[each] * takes(each) for each in range(triple, kept)])
            if hands[kept : kept + 1] == [ours]:
                chance += chances[kept] * (1 - takes(kept)) / 2
            weights[face_up] = exp((chance + removed) / self._solution.temperature)
        return weights

    def takes_centre(
        self, hand: Sequence[int], exposed: Sequence[int], opponent: int, face_up: int
    ) -> float:
        """The chance that the defender takes the centre. A dominated defence gets none."""
        shown = exposed[opponent]
        triple = self.order.rest(hand, shown)
        forced = self._defences.forced(face_up, shown, triple, *_others(exposed, opponent))
        return self._takes(exposed, opponent, face_up)(triple) if forced is None else float(forced)

    def _context(self, ranks: Iterable[int]) -> int:
        context = 0
        for rank in ranks:
            context = context * self._solution.groups + self._group[rank]
        return context

    def _solved(self, opponent: int) -> int:
        """The opponent whose tables this one uses.

        With four players and a three-player solution, the third opponent uses the second's.
        """
        return min(opponent, self._solution.players - 2)

    def _exposing(self, opponent: int, context: int) -> tuple[Sequence[int], float]:
        table = self._solution.tables[f"expose{self._solved(opponent)}"]
        return table.row(self._mode, context), table.unit

    def _takes(self, exposed: Sequence[int], opponent: int, face_up: int) -> Callable[[int], float]:
        """The chance of taking the centre, as a function of the triple."""
        defend, shift = self._solution.tables["defend"], self._solution.tables["shift"]
        index = self._mode, face_up, exposed[opponent], self._solved(opponent)
        cells, chance = defend.row(*index), _logistic(defend.unit)
        shifts = shift.row(*index, self._context(_others(exposed, opponent)))
        return lambda triple: chance[cells[triple] + shifts[triple * BANDS // 455]]

    def _behind(self, opponent: int, context: int, shown: int) -> tuple[list[float], list[float]]:
        """By triple, the chance that it lies behind the card shown, and that a worse one does."""
        cells, unit = self._exposing(opponent, context)
        ways, weights = _ways(), []
        for hand, cell in zip(self.order.hand[shown], cells[shown * 455 :], strict=False):
            odds = [exp(unit * (cells[other] - cell)) for other in self._exposures[hand]]
            weights.append(ways[hand] / sum(odds))
        total = sum(weights)
        chances = [weight / total for weight in weights]
        return chances, [0.0, *accumulate(chances)]


def _others(exposed: Sequence[int], opponent: int) -> list[int]:
    return [*exposed[:opponent], *exposed[opponent + 1 :]]


@cache
def _ways() -> list[int]:
    """By hand, in how many ways a pack gives it."""
    return [prod([comb(4, hand.count(rank)) for rank in set(hand)]) for hand in HANDS]


@cache
def _logistic(unit: float) -> dict[int, float]:
    """The chance of taking the centre, by the sum of a ``defend`` cell and a ``shift`` cell.

    That sum, times ``unit``, is the log odds. Cells are bytes, so every sum is worked out once.
    """
    return {cells: 1 / (1 + exp(-unit * cells)) for cells in range(-256, 256)}
