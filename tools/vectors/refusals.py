"""Game cases about what the rules refuse. Each then checks that nothing has changed."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final

from poker10_ref import view, wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import STOP, GameScript, moments, pot, target
from poker10_ref.conformance.cases.illegal import out_of_turn
from poker10_ref.conformance.cases.script import Script

_HUGE: Final = 2**31 - 1


def scripts() -> Iterator[Script]:
    for players in (3, 4):
        yield from _out_of_order(players)
        yield from _after_the_end(players)
        yield from _deals(players)
        yield from _cards(players)
        yield from _defenders(players)
    yield from _settings()


def _refuse_then_finish(game: GameScript, illegal: list[Json], rest: list[Json]) -> GameScript:
    """Hidden damage may show only at the showdown, so the duel is played out."""
    game.refuse(*illegal)
    game.views()
    if rest:
        game.play(*rest)
        game.glance()
    return game


def _out_of_order(players: int) -> Iterator[Script]:
    for moment, count in moments(players):
        name = f"refuse/order/{players}p/{moment}"
        game = GameScript(name, "duel.order", players=players, first_base=count % players)
        actions = game.duel("L")
        game.play(*actions[:count])
        illegal = out_of_turn(game, actions[0])
        if game.state.to_act is not None:  # The very move that is due, from a seat that wraps.
            due = actions[count]
            seats = [*range(players), due["seat"] - players, due["seat"] + players, _HUGE]
            illegal += [due | {"seat": seat} for seat in seats if seat != due["seat"]]
        yield _refuse_then_finish(game, illegal, actions[count:])


def _after_the_end(players: int) -> Iterator[Script]:
    for name, ending, outcomes, count in (
        ("target", target(2), "WW", None),
        ("pot", pot(1), "W" * players, None),
        ("stop-between-duels", target(10), "W", 0),
        ("stop-in-mid-duel", target(10), "", players + 3),
    ):
        game = GameScript(
            f"refuse/over/{players}p/{name}", "end.winners", players=players, ending=ending
        )
        game.duels(outcomes)
        actions = game.duel()
        if count is not None:
            game.play(*actions[:count], STOP)
            game.glance()
        yield _refuse_then_finish(game, out_of_turn(game, actions[0]), [])


def _deals(players: int) -> Iterator[Script]:
    for fault in ("hands", "cards", "duplicate"):
        game = GameScript(f"refuse/deal/{players}p/{fault}", "duel.deal", players=players)
        game.duels("L" if players == 4 or fault == "duplicate" else "")
        pack, actions = game.dice.pack(), game.duel()
        hands, centre = [pack[at : at + 4] for at in range(0, 4 * players, 4)], pack[-1]
        wrong: list[list[list[str]]] = []
        if fault == "hands":
            wrong = [[], hands[:2], hands[:-1], [*hands, pack[-5:-1]], [*hands, []]]
        elif fault == "cards":
            for seat, hand in enumerate(hands):
                changed = hand[:0], hand[:3], [*hand, pack[-2]], [*hand, hand[0]]
                wrong += [_replaced(hands, seat, cards) for cards in changed]
            wrong.append([hands[0][:3], [*hands[1], hands[0][3]], *hands[2:]])
            wrong += [
                [hand[:3] for hand in hands],
                [[*h, pack[-2 - i]] for i, h in enumerate(hands)],
            ]
        else:
            for seat, hand in enumerate(hands):
                wrong.append(_replaced(hands, seat, [hand[3], *hand[1:]]))
                wrong.append(_replaced(hands, seat, [hand[0], hand[2], *hand[2:]]))
                wrong.append(_replaced(hands, seat, [*hand[:seat], centre, *hand[seat + 1 :]]))
            for a, b in combinations(range(players), 2):
                wrong.append(_replaced(hands, b, [*hands[b][:3], hands[a][(a + b) % 4]]))
        deals = [{"type": "deal", "hands": cards, "centre": centre} for cards in wrong]
        yield _refuse_then_finish(game, deals, actions)


def _replaced(hands: list[list[str]], seat: int, hand: list[str]) -> list[list[str]]:
    return [*hands[:seat], hand, *hands[seat + 1 :]]


def _not_held(game: GameScript, deal: Json, earlier: Json, seat: int) -> list[str]:
    """Each kind of card that a seat might wrongly be allowed to play."""
    hand, dealt = deal["hands"][seat], [card for hand in deal["hands"] for card in hand]
    spare = [card for card in game.dice.pack() if card not in (*dealt, deal["centre"])]
    shown, base = wire.encode(view(game.state, None))["duel"]["exposed"], game.state.base
    cards = [
        deal["centre"],
        *(card for other in deal["hands"] for card in other[:1]),
        *(shown[other] for other in [*range(base, len(shown)), *range(base)] if shown[other]),
        *[card for card in spare if card[0] in {held[0] for held in hand}][:1],
        *[card for card in spare if card[0] not in {held[0] for held in hand}][:1],
        *[card for card in earlier["hands"][seat] if card not in hand][:1],
    ]
    return [card for card in dict.fromkeys(cards) if card not in hand]


def _cards(players: int) -> Iterator[Script]:
    for moment, count in moments(players):
        kind = moment.partition("-")[0]
        if kind not in ("expose", "lay"):
            continue
        for fault in ("not-held", "duplicate") if kind == "lay" else ("not-held",):
            game = GameScript(
                f"refuse/{moment}/{players}p/{fault}", f"duel.{kind}", players=players
            )
            earlier = game.duel("L")
            game.play(*earlier)
            game.glance()
            actions = game.duel()
            game.play(*actions[:count])
            due = actions[count]
            cards = _not_held(game, actions[0], earlier[0], due["seat"])
            illegal: list[Json]
            if kind == "expose":
                illegal = [due | {"card": card} for card in cards]
            else:
                a, (b, c) = due["face_up"], due["face_down"]
                lays = [(a, a, b), (a, b, a), (a, b, b), (c, c, c), (a, cards[0], cards[0])]
                if fault == "not-held":
                    lays = [lay for x in cards for lay in ((x, b, c), (a, x, c), (a, b, x))]
                    lays += [(a, *actions[0]["hands"][game.opponents()[0]][:2])]
                illegal = [due | {"face_up": up, "face_down": down} for up, *down in lays]
            yield _refuse_then_finish(game, illegal, actions[count:])


def _defenders(players: int) -> Iterator[Script]:
    for base in range(players):
        name = f"refuse/challenge/{players}p/base{base}"
        game = GameScript(name, "duel.challenge", players=players, first_base=(base - 1) % players)
        game.duels("L")
        actions = game.duel()
        game.play(*actions[:-3])
        seats = dict.fromkeys((base, -1, -2, -players, players, players + 1, 257, _HUGE))
        illegal = [actions[-3] | {"defender": seat} for seat in seats]
        yield _refuse_then_finish(game, illegal, actions[-3:])


def _settings() -> Iterator[Script]:
    """A refused ``new`` leaves the game in progress as it was."""
    amounts = (0, -1, 1_000_001, _HUGE)
    faults: dict[str, tuple[str, list[Json]]] = {
        "players": ("setup.players", [{"players": n} for n in (2, 5, 1, 0, -3, 6, 259)]),
        "first-base": (
            "setup.players",
            [{"players": n, "first_base": seat} for n in (3, 4) for seat in (n, -1, n + 1, -n)],
        ),
        "points": ("end.target", [{"ending": target(n)} for n in amounts]),
        "stake": ("end.pot", [{"ending": pot(n)} for n in amounts]),
        "longest-streak-with-pot": (
            "end.pot",
            [
                {"players": n, "ending": pot(17), "house_rules": {"scoring": "longest_streak"}}
                for n in (3, 4)
            ],
        ),
    }
    for name, (rule, attempts) in faults.items():
        game = GameScript(
            f"refuse/settings/{name}", rule, players=4, first_base=1, ending=target(12)
        )
        game.duels("WW")
        actions = game.duel()
        game.play(*actions[:3])
        for settings in attempts:
            accepted = game.new(**settings)
            assert not accepted
        yield _refuse_then_finish(game, [], actions[3:])
