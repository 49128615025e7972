"""Twins in which one seat tries to learn a card by being refused. ``run.twins`` judges them.

The seat names cards that are hidden from it in the first game, and that the twins do not deal.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, illegal
from poker10_ref.conformance.cases.dice import ALL, CARDS
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, later
from poker10_ref.conformance.cases.script import applicable_codes

_BASE, _DEFENDER = 1, 0
_SECRETS: Final = {
    "hands": "hands",
    "unshown": "hands",
    "centre": "centre",
    "face-down": "face-down",
}
"""The cards that change, and their rule. ``unshown`` are those that a showdown leaves hidden."""


def cases() -> Iterator[Case]:
    for players in (3, 4):
        for seat in (*range(players), None):
            for cards, rule in _SECRETS.items():
                if seat != _BASE or rule == "hands":
                    name = f"blind/{cards}/{players}p/{'spectator' if seat is None else seat}"
                    yield later(name, f"secret.{rule}", {}, _twins, players, seat, cards)
    yield later("long/blind/late", "secret.face-down", {}, _twins, 3, _DEFENDER, "all", 257)


def _twins(name: str, players: int, seat: int | None, cards: str, earlier: int = 0) -> GameScript:
    """A duel that is stopped before its showdown; or one that ends, and the start of the next."""
    settings = {"players": players, "first_base": _BASE} | ({"ending": OPEN} if earlier else {})
    game = GameScript(name, **settings)
    duel = game.duel("W", defender=_DEFENDER, choice="exposed")
    deal, lay, before = duel[0], duel[-2], game.duel("W") * earlier
    shown = [lay["face_up"], *lay["face_down"], *(move.get("card") for move in duel)]
    in_hand = [card for hand in deal["hands"] for card in hand if card not in shown]
    known = [] if seat is None else deal["hands"][seat]
    hidden = {
        "hands": in_hand,
        "unshown": [card for card in in_hand if card not in deal["hands"][_DEFENDER]],
        "centre": [deal["centre"]],
        "face-down": lay["face_down"],
        "all": [*in_hand, deal["centre"], *lay["face_down"]],
    }[cards]
    hidden, actions = [card for card in hidden if card not in known], [*duel[:-1], STOP]
    if cards == "unshown":
        *before, last = duel
        actions = [last, *game.duel("W")[:2], STOP]
    tries: list[list[Json]] = []
    game.play(*before)
    for action in actions:
        game.play(action)
        tries.append(_tries(game, seat, duel, hidden))
        game.view(seat)
        game.refuse(*tries[-1])
    spare = [card for card in CARDS if card not in illegal.cards_of(deal)]
    each_rank = cards == "centre" and (players, seat) == (3, _DEFENDER)
    for rank in ALL if each_rank else "2A" if len(hidden) < 3 else game.dice.pick("2A"):
        nearest = sorted(spare, key=lambda card: abs(ALL.index(card[0]) - ALL.index(rank)))
        twin = illegal.with_cards(duel, dict(zip(hidden, nearest, strict=False)))
        instead = {id(old): new for old, new in zip(duel, twin, strict=True)}
        game.new(**settings)
        game.play(*(instead.get(id(action), action) for action in before))
        for action, refused in zip(actions, tries, strict=True):
            game.play(instead.get(id(action), action))
            game.view(seat)
            game.refuse(*refused)
    return game


def _tries(
    game: GameScript, seat: int | None, duel: list[Json], cards: Sequence[str]
) -> list[Json]:
    """What this seat may send that has several codes. A spectator sends it for no seat."""
    deal, lay, sender = duel[0], duel[-2], -1 if seat is None else seat
    own = deal["hands"][sender]
    tries = [move | {"seat": sender} for move in duel[1:] if move.get("card") is None]
    tries += [{"type": "expose", "seat": sender, "card": card} for card in (*cards, own[0])]
    for card in cards:
        for laid in ([card, *own[:2]], [card, card, own[0]]):
            up, *down = game.dice.shuffled(laid)
            tries.append(lay | {"seat": sender, "face_up": up, "face_down": down})
        if seat is None:
            tries.append(illegal.with_card(illegal.with_card(deal, 0, card), 1, card))
    tries += [STOP, deal] if seat is None else [duel[-3] | {"seat": seat, "defender": _BASE}]
    return [action for action in tries if len(applicable_codes(game.state, action)) > 1]
