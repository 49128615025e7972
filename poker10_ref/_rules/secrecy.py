"""What one seat may know of a duel. A seat of ``None`` is a spectator."""

from poker10_ref._rules.duel import Cards, Duel, Shown, Table, ToDeclare, ToDefend, ToLay
from poker10_ref._values.actions import Lay
from poker10_ref._values.cards import Card
from poker10_ref._values.results import DuelView


def seen(duel: Duel, seat: int | None) -> DuelView:
    """All that has happened is public, but for the three secrets below."""
    step, showdown = (duel.played, duel.showdown) if isinstance(duel, Shown) else (duel, None)
    table, shown = step.table, showdown is not None
    cards = () if isinstance(step, ToDeclare) else step.exposed
    exposed = dict(zip(table.opponents, cards, strict=False))
    return DuelView(
        number=table.number,
        base=table.base,
        hand=hand(table, seat),
        centre=centre(table, seat, shown),
        mode=None if isinstance(step, ToDeclare) else step.mode,
        exposed=tuple(map(exposed.get, range(len(table.hands)))),
        defender=step.defender if isinstance(step, (ToLay, ToDefend)) else None,
        face_up=step.lay.face_up if isinstance(step, ToDefend) else None,
        face_down=face_down(step.lay, seat, shown) if isinstance(step, ToDefend) else None,
        showdown=showdown,
    )


def centre(table: Table, seat: int | None, shown: bool) -> Card | None:
    """Until the showdown only the base knows the centre.

    Rule :rule:`secret.centre` (:source:`§1.4`, :source:`§1.5`, :source:`§1.9`).
    """
    return table.centre if seat == table.base or shown else None


def hand(table: Table, seat: int | None) -> Cards | None:
    """A card in hand is known to its holder alone.

    Rule :rule:`secret.hands` (:source:`§1.9`, :source:`§1.11`).
    """
    return None if seat is None else table.hands[seat]


def face_down(lay: Lay, seat: int | None, shown: bool) -> tuple[Card, Card] | None:
    """Until the showdown only the base knows its two face-down cards.

    Rule :rule:`secret.face-down` (:source:`§1.11`).
    """
    return lay.face_down if seat == lay.seat or shown else None
