"""Requests that the rules refuse, each as close as it can be to one that they accept."""

import json
import re
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import STOP, GameScript, pot, target
from poker10_ref.conformance.cases.script import applicable_codes

_WIDTHS: Final = (2, 3, 4, 5, 6, 7, 8, 15, 16, 20, 24, 30)


def wrapping_to(number: int) -> list[int]:
    """Other numbers of 32 signed bits that a narrow type, a mask or ``abs`` turns into this one."""
    others = [number + sign * 2**bits for bits in _WIDTHS for sign in (1, -1)]
    return [other for other in dict.fromkeys([*others, number - 2**31, -number]) if other != number]


def bad_settings(setting: str) -> list[Json]:
    """Settings that are illegal in this one number alone."""
    if setting == "players":
        return [{"players": n} for n in (*wrapping_to(3), *wrapping_to(4)) if n not in (3, 4)]
    if setting == "first-base":
        wrong = [(n, seat) for n in (3, 4) for seat in (*wrapping_to(0), *wrapping_to(n - 1))]
        return [{"players": n, "first_base": seat} for n, seat in wrong if seat not in range(n)]
    ending, found = target if setting == "points" else pot, []
    for players in (3, 4):
        overflows = [17 + sign * (2**32 // players) for sign in (1, -1)]  # Once it is a whole pot.
        amounts = [0, 1_000_001, *wrapping_to(17), *overflows]
        found += [{"players": players, "ending": ending(n)} for n in amounts if not 0 < n <= 10**6]
    return found


def out_of_turn(game: GameScript, deal: Json) -> list[Json]:
    """Each kind of action from each seat, and from outside the table, that is illegal now.

    Each is as valid as it can be otherwise, so that only its phase or its seat gives it away.
    """
    players, base = game.players, game.state.base
    actions = [deal, STOP]
    for seat in range(-1, players + 1):
        hand = deal["hands"][seat % players]
        defender = next(other for other in range(players) if other not in (seat, base))
        actions += [
            {"type": "declare", "seat": seat, "mode": game.dice.pick(["high", "low"])},
            {"type": "expose", "seat": seat, "card": hand[0]},
            {"type": "challenge", "seat": seat, "defender": defender},
            {"type": "lay", "seat": seat, "face_up": hand[0], "face_down": hand[1:3]},
            {"type": "defend", "seat": seat, "choice": game.dice.pick(["centre", "exposed"])},
        ]
    return [action for action in actions if applicable_codes(game.state, action)]


def with_card(deal: Json, place: int, card: str) -> Json:
    """A deal with one card replaced. The centre is the last place."""
    cards = cards_of(deal)
    cards[place] = card
    hands = [cards[at : at + 4] for at in range(0, len(cards) - 1, 4)]
    return deal | {"hands": hands, "centre": cards[-1]}


def with_cards(actions: list[Json], instead: dict[str, str]) -> list[Json]:
    """The same actions with other cards."""
    text = re.sub(
        r'(?<=")\w\w(?=")', lambda card: instead.get(card[0], card[0]), json.dumps(actions)
    )
    return list(json.loads(text))


def cards_of(deal: Json) -> list[str]:
    """The cards of a deal, the centre last."""
    return [*(card for hand in deal["hands"] for card in hand), deal["centre"]]


def spoiled(game: GameScript, due: Json, deal: Json) -> list[Json]:
    """The action that is due, with one thing wrong in it."""
    dice, cards = game.dice, cards_of(deal)
    spare = next(card for card in dice.pack() if card not in cards)
    if due["type"] == "deal":
        (a, b), (*others, last) = dice.shuffled(range(len(cards)))[:2], due["hands"]
        sizes = (others, [*others, last, last[:0]], [*others, last[:3]], [[*last, spare], *others])
        tries = [with_card(due, a, cards[b]), *(due | {"hands": hands} for hands in sizes)]
    else:
        seats = (dice.pick(range(game.players)), dice.pick(wrapping_to(due["seat"])))
        tries = [due | {"seat": seat} for seat in seats]
    strangers = (spare, deal["centre"], dice.pick(cards))
    if due["type"] == "expose":
        tries += [due | {"card": card} for card in strangers]
    if due["type"] == "challenge":
        defenders = (due["seat"], game.players, dice.pick(wrapping_to(due["defender"])))
        tries += [due | {"defender": seat} for seat in defenders]
    if due["type"] == "lay":
        laid = [due["face_up"], *due["face_down"]]
        for card in (*strangers, *laid):
            up, *down = dice.shuffled([card, *dice.shuffled(laid)[:2]])
            tries.append(due | {"face_up": up, "face_down": down})
    return [action for action in tries if applicable_codes(game.state, action)]
