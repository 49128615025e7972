"""Twins: games that differ only in cards hidden from a seat. ``run.twins`` judges them."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, TypeAlias

from poker10_ref import View, view
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.dice import ALL, Dice, ranks_of
from poker10_ref.conformance.cases.duels import duel_of, hands_for
from poker10_ref.conformance.cases.games import OPEN, GameScript, later, pot, target

_EXTREMES: Final = ("AAKK", "2233", "KKQQ", "T9TJ", "4A6Q")
_DRAWN: Final = 24

_Change: TypeAlias = tuple[int, range, str]
"""A seat, some places in its hand, and the ranks to put there. The centre is one more seat."""


class _Seating(NamedTuple):
    players: int
    base: int
    defender: int
    mode: str
    pair: tuple[str, str]
    ending: Json = target(10)
    before: str = ""
    """The outcomes of the duels that come first."""


_SEATINGS: Final = (
    _Seating(3, 0, 1, "high", ("Q853", "Q857")),
    _Seating(3, 2, 1, "low", ("J739", "J648")),
    _Seating(4, 1, 3, "high", ("K96J", "K97T")),
    _Seating(4, 3, 0, "low", ("Q58K", "Q587")),
)
"""Each pair is so close that a hidden card can change which choice is the better."""


def cases() -> Iterator[Case]:
    for secret in ("centre", "face-down", "hands"):
        for seating in _SEATINGS:
            name = f"twins/{secret}/{seating.players}p/{seating.mode}"
            yield later(name, f"secret.{secret}", {}, _twins, seating, [*_changes(secret, seating)])
    # A long case ends the run, so a secret comes before those whose twins change it too.
    for secret in ("hands", "centre", "face-down"):
        for number in range(_DRAWN):
            yield later(f"long/twins/{secret}/{number}", f"secret.{secret}", {}, _drawn, secret)


def _drawn(name: str, secret: str) -> GameScript:
    """Any cards, in a first or a later duel: a leak may need the viewer to hold something too."""
    dice = Dice(f"{name}/seating")
    players = dice.pick([3, 4])
    base, defender, *_ = dice.shuffled(range(players))
    mode, ending = dice.pick(["high", "low"]), dice.pick([OPEN, pot(2), target(3)])
    before = dice.pick(["", "", "", "W", "L", "T", "WW"])
    seating = _Seating(players, base, defender, mode, dice.pair(bool), ending, before)
    places = {
        "centre": [(players, range(1))],
        "face-down": [(base, range(1, 3))],
        "hands": [(seat, range(3, 4) if seat == base else range(3)) for seat in range(players)],
    }[secret]
    pools = ["JQKA", "2345", *(["6789T"] * 2 if len(places) == 1 else [])]
    changes = [(*place, "".join(dice.shuffled(pool))) for place in places for pool in pools]
    return _twins(name, seating, changes)


def _changes(secret: str, seating: _Seating) -> Iterator[_Change]:
    if secret == "centre":
        yield from ((seating.players, range(1), rank) for rank in ALL)
    elif secret == "face-down":
        yield from ((seating.base, range(1, 3), ranks) for ranks in (*_EXTREMES, "J5", "87", "39"))
    else:
        hidden = [(seat, range(3)) for seat in range(seating.players) if seat != seating.base]
        for seat, places in (*hidden, (seating.base, range(4)), (seating.base, range(3, 4))):
            yield from ((seat, places, ranks) for ranks in _EXTREMES)


def _twins(name: str, seating: _Seating, changes: Iterable[_Change]) -> GameScript:
    """One duel with all its views; then each twin, with some of the views that are the same."""
    players, base, defender, mode, pair, ending, before = seating
    first_base = (base - before.count("L")) % players
    settings = {"players": players, "first_base": first_base, "ending": ending}
    game = GameScript(name, **settings)
    earlier = [action for outcome in before for action in game.duel(outcome)]
    hands, centre = hands_for(game.dice, pair, players, base, defender, "exposed")
    choice = "centre" if players == 4 else "exposed"
    first: dict[tuple[int, int | None], View] = {}
    listing = game.dice.shuffled(range(4))

    def play(piles: list[list[str]]) -> Iterator[int]:
        *held, (middle,) = piles
        dealt = [[hand[place] for place in listing] for hand in held]
        game.play(*earlier)
        for action in duel_of(held, middle, base, mode, defender, choice, dealt):
            game.play(action)
            yield game.state.step

    for step in play([*hands, [centre]]):
        game.views()
        first |= {(step, seat): view(game.state, seat) for seat in game.viewers()}
    for seat, places, ranks in changes:
        game.new(**settings)
        for step in play(_changed([*hands, [centre]], seat, places, ranks, game.dice)):
            blind = [s for s in game.viewers() if view(game.state, s) == first[step, s]]
            if not blind:
                break
            acting = [s for s in blind if s == game.state.to_act]
            for viewer in dict.fromkeys([*acting, game.dice.pick(blind)]):
                game.view(viewer)
    return game


def _changed(
    piles: list[list[str]], seat: int, places: range, ranks: str, dice: Dice
) -> list[list[str]]:
    """Other cards in these places, of these ranks as far as the pack has any left."""
    spare = [card for card in dice.pack() if not any(card in pile for pile in piles)]
    changed = [list(pile) for pile in piles]
    for place, rank in zip(places, ranks, strict=False):
        changed[seat][place] = spare.pop(ranks_of(spare).find(rank))
    return changed
