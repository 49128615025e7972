"""What must change nothing in a game, and what must not outlive a duel or a game."""

from collections.abc import Iterator
from itertools import cycle
from typing import Final

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, games, illegal
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, label, later, pot, target
from poker10_ref.conformance.cases.generated import tables
from poker10_ref.conformance.cases.script import spelled_out

_SECRETS: Final = "secret.centre secret.hands secret.face-down"


def cases() -> Iterator[Case]:
    singles = [{name: v} for name, values in HOUSE_RULES.items() for v in values[1:]]
    meetings: list[tuple[Json, Json]] = [({}, {})]
    meetings += [(one, {}) for one in singles] + [({}, one) for one in singles]
    for ours, other in meetings:
        between, needs = f"{label(ours)}/{label(other)}", ours | other
        for what, write in (("compare", _compares), ("refused-new", _refused_settings)):
            yield later(f"apart/{what}/{between}", "setup.players", needs, write, ours, other)
        yield later(f"apart/next-game/{between}", "setup.players", needs, _next_game, ours, other)
    for players in (3, 4):
        yield later(f"apart/refused-act/{players}p", "duel.order", {}, _refused_acts, players)
        yield later(f"apart/view/{players}p", f"duel.order {_SECRETS}", {}, _views, players)
        yield later(f"apart/next-duel/{players}p", "duel.deal", {}, _next_duels, players)
        for moment, count in games.moments(players):
            name = f"apart/left-at/{moment}/{players}p"
            yield later(name, "setup.players", {}, _left_at, players, count)
    for players, ending in ((3, pot(17)), (4, target(15))):
        name = f"watched/{ending['type']}/{players}p"
        yield later(name, _SECRETS, {}, _watched, players, ending)


def _table(name: str, house_rules: Json, players: int = 3) -> GameScript:
    ending = tables.near_target(house_rules)
    return GameScript(name, players=players, first_base=1, ending=ending, house_rules=house_rules)


def _outcomes(game: GameScript, needs: Json) -> str:
    """Outcomes in which these house rules show; with none, in which every setting does."""
    if "scoring" in needs or not needs:
        return tables.drawing_level(game) + tables.going_ahead(game)
    return "WTW" if "tie" in needs else "WLW"


def _compares(name: str, ours: Json, other: Json) -> GameScript:
    """A comparison under other house rules comes before every action."""
    game, asked = _table(name, ours), spelled_out({"house_rules": other})["house_rules"]
    effects = cycle(tables.EFFECTS)

    def compare(*_: Json) -> None:
        mode, rule = next(effects)
        pair = game.dice.pick(tables.telling(mode, rule, asked["ten"], asked["low_order"]))
        first, second = map(game.dice.suited, pair)
        game.send(op="compare", mode=mode, first=first, second=second, house_rules=asked)

    tables.telling_duels(game, _outcomes(game, ours | other), compare)
    return game


def _refused_settings(name: str, ours: Json, other: Json) -> GameScript:
    """Settings that differ in all things, and are illegal in one, come before every action."""
    game = _table(name, ours)
    faults: list[Json] = [{"players": 5}, {"first_base": 4}, {"ending": target(0)}]
    faults.append({"ending": pot(17 if "scoring" in other else 0)})
    attempts = cycle({"players": 4, "ending": target(2), "house_rules": other} | f for f in faults)
    tables.telling_duels(game, _outcomes(game, ours | other), lambda *_: game.new(**next(attempts)))
    return game


def _next_game(name: str, ours: Json, other: Json) -> GameScript:
    """A game follows one under other house rules, or under the very same settings."""
    game = _table(name, other, players=3 if ours == other else 4)
    game.duels(_outcomes(game, ours | other))
    game.new(first_base=1, ending=tables.near_target(ours), house_rules=ours)
    game.glance()
    tables.telling_duels(game, _outcomes(game, ours | other))
    return game


def _refused_acts(name: str, players: int) -> GameScript:
    """Before every action come the last one again, and others that are only just illegal."""
    game = _table(name, {}, players)
    played: list[Json] = []

    def attempt(due: Json, deal: Json) -> None:
        others = game.dice.shuffled(illegal.out_of_turn(game, deal))[:2]
        game.refuse(*played[-1:], *others, *illegal.spoiled(game, due, deal))
        game.view(game.state.base)  # The action that is due might write over the damage.
        played.append(due)

    tables.telling_duels(game, "WTWW" + "L" * players + "WW", attempt)
    game.refuse(played[-1], STOP, *illegal.out_of_turn(game, played[0]))
    game.views()
    return game


def _views(name: str, players: int) -> GameScript:
    """Before every action everyone looks, in any order, and one of them looks again."""
    game = GameScript(name, players=players, first_base=players - 1, ending=pot(2))

    def look(*_: Json) -> None:
        for seat in game.dice.shuffled(game.viewers()):
            game.view(seat)
        game.glance()

    tables.telling_duels(game, "WWTL", look)
    return game


def _next_duels(name: str, players: int) -> GameScript:
    """Each outcome follows each. The table is seen after the deal, and the old cards are tried."""
    game = GameScript(name, players=players, ending=OPEN)
    before: list[list[str]] = [[]] * players
    for outcome in "WWLLTTWTLW":
        deal, *moves = game.duel(outcome)
        game.watch([deal])
        for move in moves:
            gone = [
                card for card in before[move["seat"]] if card not in deal["hands"][move["seat"]]
            ]
            for key in move.keys() & {"card", "face_up"}:
                game.refuse(*(move | {key: card} for card in gone))
            game.play(move)
            game.view(game.state.to_act)
        before = deal["hands"]
    return game


def _left_at(name: str, players: int, count: int) -> GameScript:
    """A game with points is left in mid-duel, stopped or not, for one at any table."""
    game = GameScript(name, players=players, first_base=2, ending=pot(3))
    game.duels("WW")
    game.play(*game.duel()[:count], *([STOP] if count % 2 else []))
    game.glance()
    game.new(players=3 + count // 2 % 2, ending=(target(2), OPEN, pot(3))[count % 3])
    game.glance()
    for action in game.duel("W"):
        game.play(action)
        game.glance()
    game.duels("W")
    return game


def _watched(name: str, players: int, ending: Json) -> GameScript:
    """Secrets hold at every score and every level of the pot, in a game of the usual length."""
    game = GameScript(name, players=players, ending=ending)
    streaks = cycle("W" * 9 + "L" + "W" * 4 + "TL" + "W" * 13 + "L")
    while game.state.ended_by is None:
        *actions, defend = game.duel(next(streaks), defender=game.opponents()[-1])
        game.play(*actions)
        game.view(defend["seat"])
        game.glance()
        game.play(defend)
    game.views()
    return game
