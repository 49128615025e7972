"""Numbers at the edges of narrow types, and every card in every place."""

from collections.abc import Iterator
from itertools import combinations, cycle
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, illegal
from poker10_ref.conformance.cases.dice import CARDS
from poker10_ref.conformance.cases.games import GameScript, later, pot, target
from poker10_ref.conformance.cases.generated.long import EDGES

_EDGES: Final = (*EDGES, 2**19)


def cases() -> Iterator[Case]:
    rules = {"points": "end.target", "stake": "end.pot"}
    for setting in ("players", "first-base", "points", "stake"):
        rule = rules.get(setting, "setup.players")
        yield later(f"edge/settings/{setting}", rule, {}, _settings, setting)
    for players in (3, 4):
        yield later(f"edge/seat/{players}p", "duel.order", {}, _wrapped, players, "seat")
        name = f"edge/defender/{players}p"
        yield later(name, "duel.challenge", {}, _wrapped, players, "defender")
        yield later(f"edge/deal/{players}p", "duel.deal", {}, _deals, players)
        for kind in ("expose", "lay"):
            yield later(f"edge/{kind}/{players}p", f"duel.{kind}", {}, _cards, players, kind)
        # Stakes at an edge, and stakes whose pot comes down on to one.
        stakes = [*_EDGES, *(edge // players + 1 for edge in _EDGES), 999_999, 1_000_000]
        for stake in stakes:
            name = f"edge/stake/{stake}/{players}p"
            yield later(name, "end.pot", {}, _wins, players, pot(stake))
    for points in (*(edge + more for edge in _EDGES for more in (-1, 0, 2)), 999_999):
        name = f"edge/target/{points}"
        yield later(name, "end.target", {}, _wins, 3 + points % 2, target(points))


def _settings(name: str, setting: str) -> GameScript:
    game = GameScript(name)
    for settings in illegal.bad_settings(setting):
        game.new(**settings)
    return game


def _wrapped(name: str, players: int, key: str) -> GameScript:
    """With each seat as base, each move comes first with a number that wraps to the right one."""
    game = GameScript(name, players=players)
    for _ in range(players):
        for action in game.duel("L"):
            if key in action:
                others = [n for n in illegal.wrapping_to(action[key]) if n not in range(players)]
                game.refuse(*(action | {key: n} for n in others))
            game.play(action)
        game.glance()
    return game


def _deals(name: str, players: int) -> GameScript:
    """In a first and in a later deal, some card in each two places; every card has its turn."""
    game, turns = GameScript(name, players=players), cycle(CARDS)
    for _ in range(2):
        deal, *moves = game.duel("L")
        cards = illegal.cards_of(deal)
        for a, b in combinations(range(len(cards)), 2):
            twice, wrong = next(turns), deal
            if twice in cards:
                wrong = illegal.with_card(wrong, cards.index(twice), cards[a])
            game.refuse(illegal.with_card(illegal.with_card(wrong, a, twice), b, twice))
        game.refuse(deal | {"hands": deal["hands"] + [[]] * 256})
        game.play(deal, *moves)
        game.glance()
    return game


def _cards(name: str, players: int, kind: str) -> GameScript:
    """Each of the 48 cards that the seat does not hold."""
    game, places = GameScript(name, players=players), cycle(range(3))
    game.duels("L")
    actions = game.duel()
    for action in actions:
        if action["type"] == kind:
            for card in CARDS:
                if card not in actions[0]["hands"][action["seat"]]:
                    game.refuse(_playing(action, card, next(places)))
        game.play(action)
    game.glance()
    return game


def _playing(action: Json, card: str, place: int) -> Json:
    if action["type"] == "expose":
        return action | {"card": card}
    laid = [action["face_up"], *action["face_down"]]
    laid[place] = card
    return action | {"face_up": laid[0], "face_down": laid[1:]}


def _wins(name: str, players: int, ending: Json) -> GameScript:
    game = GameScript(name, players=players, ending=ending)
    game.glance()
    for _ in range(5 if players == 4 and ending["type"] == "pot" else 3):
        game.play_peeking(game.duel("W"))
        game.glance()
    return game
