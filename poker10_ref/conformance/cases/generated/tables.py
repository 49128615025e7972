"""Every combination of house rules, with each ending, table size and first base."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, cycle, product
from typing import Final

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, chance, unusual
from poker10_ref.conformance.cases.dice import ALL, Dice, Pair, counting, judge
from poker10_ref.conformance.cases.duels import WINNERS
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, label, later, pot, target
from poker10_ref.conformance.cases.script import spelled_out

_SEATINGS: Final = [(players, base) for players in (3, 4) for base in range(players)]
_RULES: Final = "duel.showdown rank.count rank.cards score.streak score.tie end.{} end.winners"
_ANY_RULE: Final = "duel.order duel.showdown secret.centre secret.hands secret.face-down"
EFFECTS: Final = (("high", "ten"), ("low", "ten"), ("low", "low_order"))
"""All that the house rules can change in a showdown."""


def cases() -> Iterator[Case]:
    """For each combination, one ending and seating is an ordinary case. The others are long."""
    for values in product(*HOUSE_RULES.values()):
        chosen = dict(zip(HOUSE_RULES, values, strict=True))
        # No new value or house rule changes the number of a combination, and so its ids.
        number = sum(HOUSE_RULES[n].index(chosen[n]) * (8 >> at) for at, n in enumerate(chosen))
        needs = unusual(chosen)
        endings = ("target", "open") if "scoring" in needs else ("pot", "target", "open")
        ordinary = endings[number // 2 % len(endings)], _SEATINGS[number % len(_SEATINGS)]
        for ending, (players, base) in product(endings, _SEATINGS):
            tier = "" if (ending, (players, base)) == ordinary else "long/"
            name = f"{tier}table/{label(needs)}/{ending}/{players}p/base{base}"
            rules = _RULES.format("stop" if ending == "open" else ending)
            yield later(name, rules, needs, _table, needs, ending, players, base)
        for game in range({0: 24, 1: 2}.get(len(needs), 1)):
            yield later(f"long/random/{label(needs)}/{game}", _ANY_RULE, needs, _random, needs)
    for players in (3, 4):
        for size in range(2, players + 1):
            for seats in combinations(range(players), size):
                name = f"shared/{players}p/seats{''.join(map(str, seats))}"
                yield later(name, "end.winners", {}, _shared, players, seats)


def _table(name: str, house_rules: Json, ending: str, players: int, base: int) -> GameScript:
    """Two seats draw level. They share the win, unless one goes on to reach the target."""
    endings = {"target": near_target(house_rules), "pot": pot(5 - players), "open": OPEN}
    game = GameScript(
        name, players=players, first_base=base, ending=endings[ending], house_rules=house_rules
    )
    outcomes = drawing_level(game, 3 if (ending, players) == ("pot", 3) else 2)
    if ending == "target" and (players + base) % 2 == 0:
        outcomes += going_ahead(game)
    telling_duels(game, outcomes)
    if game.state.ended_by is None:
        game.play(STOP)
        game.glance()
    return game


def _random(name: str, needs: Json) -> GameScript:
    """For the faults that no case was designed to find."""
    house_rules = spelled_out({"house_rules": needs})["house_rules"]
    return chance.whole_game(name, Dice(f"{name}/outcomes"), house_rules, compares=False)


def near_target(house_rules: Json) -> Json:
    """The target that :func:`going_ahead` reaches exactly."""
    return target(3 if "scoring" in house_rules else 4)


def drawing_level(game: GameScript, wins: int = 2) -> str:
    """Outcomes, a tie among them, that give the base and the next seat a streak each."""
    streak = "W" * wins
    if game.house_rules["tie"] == "base_loses":
        return f"{streak}T{streak}"
    return f"WT{streak[1:]}L{streak}"


def going_ahead(game: GameScript) -> str:
    """Outcomes that then give the first of the two a second streak, and the lead."""
    return "L" * (game.players - 1) + ("WW" if game.house_rules["scoring"] == "total" else "WWW")


def telling_duels(
    game: GameScript, outcomes: str, before: Callable[[Json, Json], object] = lambda *_: None
) -> None:
    """Play duels of which any three in a row go another way under other house rules.

    ``before`` is called ahead of each action, with that action and the duel's deal.
    """
    house_rules, effects = game.house_rules, cycle(game.dice.shuffled(EFFECTS))
    for outcome in outcomes:
        if outcome == "T":
            actions = game.duel("T")
        else:
            mode, name = next(effects)
            pair = game.dice.pick(telling(mode, name, house_rules["ten"], house_rules["low_order"]))
            if judge(mode, pair, house_rules).winner != WINNERS[outcome]:
                pair = pair[1], pair[0]
            actions = game.duel(pair, mode)
        for action in actions:
            before(action, actions[0])
            game.play(action)
        game.glance()


@cache
def telling(mode: str, name: str, ten: str, low_order: str) -> list[Pair]:
    """Pairs whose winner changes if this house rule does. The last shares its fourth card."""
    reading = {"ten": ten, "low_order": low_order}
    unusual = counting(mode, reading) != counting(mode, {})
    opposite = {
        "ten": "neutral" if unusual else "favourable",
        "low_order": "lowest_first" if low_order == "highest_first" else "highest_first",
    }
    other, dice = reading | {name: opposite[name]}, Dice(f"{mode}/{name}/{label(reading)}")

    def tells(pair: Pair) -> bool:
        return judge(mode, pair, reading).winner != judge(mode, pair, other).winner

    sharing = dice.pair(lambda pair: pair[0][3] == pair[1][3] and tells(pair), ALL + "TT")
    return [dice.pair(tells, ALL + "TT"), sharing]


def _shared(name: str, players: int, seats: tuple[int, ...]) -> GameScript:
    """The highest seat scores first, so that no order of play is the ascending one."""
    game = GameScript(name, players=players, first_base=seats[-1], ending=OPEN)
    for _ in range(players):
        game.duels("WWL" if game.state.base in seats else "L")
    game.play(STOP)
    game.views()
    return game
