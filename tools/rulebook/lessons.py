"""The two duels that the pages teach with. Each move is that of the rules of thumb."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from poker10_ref import Card, Deal, Settings, State, apply, bots, new_game, view
from tools.rulebook import figures
from tools.rulebook.language import Language

_DEALS: Final = {
    "learn": (("Ks Qh Jd 4d", "Qd Jc Tc 8s", "As Kh 6d 3d"), "Ah"),
    "strategy": (("Jc 7d 5c 2d", "Kd 7h 3c 2c", "Qs Td 8h 4c"), "Qh"),
}
"""The hands and the centre of each page's duel. The page's prose speaks of these cards."""


@cache
def duel(page: str) -> dict[int, State]:
    """The state after each step of a page's duel, from the deal (1) to the showdown (7)."""
    hands, centre = _DEALS[page]
    deal = Deal([[*map(Card.parse, hand.split())] for hand in hands], Card.parse(centre))
    states = [apply(new_game(Settings()), deal)]
    while (seat := states[-1].to_act) is not None:
        states.append(apply(states[-1], bots.regular(view(states[-1], seat))))
    return {state.step: state for state in states}


def table(say: Language, page: str, step: str, seat: str) -> Iterator[str]:
    """The table after a step, as a seat sees it."""
    yield figures.table(say, view(duel(page)[int(step)], int(seat)))


def hand(say: Language, page: str, seat: str) -> Iterator[str]:
    """The four cards dealt to a seat."""
    yield figures.hand(say, view(duel(page)[2], int(seat)))


def move(say: Language, page: str, step: str) -> Iterator[str]:
    """What was played at a step, in bold, to open a paragraph."""
    played, *_ = say.words.narrate(view(duel(page)[int(step)], None))
    yield f"**{played}**"


def showdown(say: Language, page: str) -> Iterator[str]:
    """The two combinations, and who wins."""
    yield figures.showdown(say, view(duel(page)[7], None))
