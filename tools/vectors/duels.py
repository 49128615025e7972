"""Game cases about one duel: its steps, its secrets and its showdown."""

from collections.abc import Iterator
from itertools import cycle, permutations, product
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import Pair
from poker10_ref.conformance.cases.duels import duel_of
from poker10_ref.conformance.cases.games import OPEN, GameScript, label, pot, target
from poker10_ref.conformance.cases.script import Script
from tools.vectors.readings import READINGS, telling_pairs

_SECRETS: Final = ("secret.centre", "secret.hands", "secret.face-down")
_STEPS: Final = tuple(
    f"duel.{step}"
    for step in ("deal", "declare", "expose", "challenge", "lay", "defend", "showdown", "order")
)


def scripts() -> Iterator[Script]:
    yield from _starts()
    yield from _every_duel()
    yield from _later_duels()
    yield from _cards_played()
    yield from _extreme_hands()
    yield from _showdowns()


def _starts() -> Iterator[Script]:
    for players in (3, 4):
        for base in range(players):
            for ending in (target(10), pot(17), OPEN):
                name = f"start/{players}p/base{base}/{ending['type']}"
                game = GameScript(
                    name, "setup.players", players=players, first_base=base, ending=ending
                )
                if ending is OPEN:
                    game.views()
                else:
                    game.glance()
                yield game


def _every_duel() -> Iterator[Script]:
    """Each base against each defender: once with every view at every step, thrice with fewer."""
    ways = list(product(("high", "low"), ("centre", "exposed")))
    watched, outcomes = cycle(ways), cycle("WLLWT")
    for players in (3, 4):
        for base, defender in permutations(range(players), 2):
            in_full = next(watched)
            for mode, choice in ways:
                name = f"duel/{players}p/base{base}/defender{defender}/{mode}/{choice}"
                game = GameScript(name, *_STEPS, *_SECRETS, players=players, first_base=base)
                actions = game.duel(next(outcomes), mode, defender, choice)
                if (mode, choice) == in_full:
                    game.watch(actions)
                else:
                    game.play(*actions[:-1])
                    game.view(defender)
                    game.play(actions[-1])
                    game.glance()
                yield game


def _later_duels() -> Iterator[Script]:
    """A new deal clears the table, and secrets follow the base as it moves."""
    for players, before, settings in (
        (3, "L", {}),
        (4, "WW", {"ending": pot(17)}),
        (3, "WT", {"ending": OPEN}),
        (4, "T", {"house_rules": {"tie": "base_loses"}}),
    ):
        name = f"duel/{players}p/after-{before}"
        game = GameScript(name, "duel.deal", *_SECRETS, players=players, **settings)
        game.duels(before)
        game.watch(game.duel("L"))
        yield game
    game = GameScript("duel/same-deal-twice", "duel.deal")
    actions = game.duel("W")
    for _ in range(2):
        game.play(*actions)
        game.glance()
    yield game


def _duel_of(hands: list[list[str]], centre: str, mode: str, choice: str) -> list[Json]:
    """Seat 0 against seat 1."""
    return duel_of(hands, centre, 0, mode, 1, choice, [*map(sorted, hands)])


def _cards_played() -> Iterator[Script]:
    """One deal, played in every way that changes a combination."""
    ours, theirs = ("Qs", "4h", "Kd", "7c"), ["Jh", "8s", "Kc", "3d"]
    lays = [hand for hand in permutations(ours) if hand[1] < hand[2]]
    plays = [(lay, "3d", "centre") for lay in lays]
    plays += [(lays[0], card, choice) for card in theirs for choice in ("centre", "exposed")]
    for lay, exposed, choice in dict.fromkeys(plays):
        name = f"duel/played/{''.join(lay[:3])}/{exposed}-{choice}"
        game = GameScript(name, "duel.expose", "duel.lay", "duel.defend", "duel.showdown")
        defence = [*(card for card in theirs if card != exposed), exposed]
        hands = [list(lay), defence, game.dice.shuffled(["6c", "9d", "2s", "5h"])]
        game.play(*_duel_of(hands, "9s", "high", choice))
        game.glance()
        yield game


def _extreme_hands() -> Iterator[Script]:
    """No move depends on how good the cards are, and a suit alone tells two cards apart."""
    deals = {
        "all-above-ten": "Ks Qh Jd Kc / Qs Jh Kd Qc / Js Kh Qd Jc / As",
        "all-below-ten": "2s 3h 4d 5c / 3s 4h 5d 2c / 4s 5h 2d 3c / 6s",
        "aces-against-tens": "As Ah Ad Ac / Ts Th Td Tc / 2s 2h 2d 2c / Kd",
        "tens-against-aces": "Th Ts Tc Td / Ac As Ah 7d / Ks Kh Kd Kc / Ad",
        "one-suit": "2h 5h 8h Jh / 3h 6h Qh Ah / 4h 7h 9h Kh / Th",
    }
    choices = cycle(("centre", "exposed", "exposed", "centre"))
    for (name, deal), mode in product(deals.items(), ("high", "low")):
        *hands, (centre,) = (hand.split() for hand in deal.split("/"))
        game = GameScript(f"duel/extreme/{name}/{mode}", *_STEPS)
        for action in _duel_of(hands, centre, mode, next(choices)):
            game.play(action)
            game.view(game.state.to_act)
        yield game


def _showdowns() -> Iterator[Script]:
    """The game must rank as ``compare`` does, under its own house rules."""
    hard: list[Pair] = [
        ("AK83", "KQ83"),  # An ace.
        ("2Q86", "AQ86"),
        ("Q853", "Q862"),  # The third card, then the fourth.
        ("KQ38", "KQ48"),
        ("KJ37", "QJ37"),
        ("9999", "J642"),  # Poker hands.
        ("T7TA", "TT7A"),  # A tie.
    ]
    for mode, reading in product(("high", "low"), READINGS):
        name = f"showdown/{mode}/{label(reading)}"
        rules = "duel.showdown", "rank.count", "rank.cards"
        game = GameScript(
            name, *rules, ending=OPEN, house_rules=reading, players=3 + (mode == "low")
        )
        pairs = telling_pairs(game.dice, mode, reading, 1)
        if not reading:
            game.rules |= {"rank.ace", "rank.tie"}
            pairs += hard
        for pair in pairs:
            game.play(*game.duel(pair, mode))
            game.glance()
        yield game
