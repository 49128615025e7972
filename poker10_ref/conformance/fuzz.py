"""Differential fuzzing: random games, played by the reference and by an adapter.

Random play seldom ends a game exactly, or level. So the outcomes are drawn first, the ending is
fitted to them, and only then are the cards drawn.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from poker10_ref import scoring, wire
from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.conformance import illegal, rewriting
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.diagnosis import blame
from poker10_ref.conformance.dice import ALL, Dice, judge
from poker10_ref.conformance.duels import WINNERS
from poker10_ref.conformance.greeting import Greeting
from poker10_ref.conformance.runner import Mismatch, Runner
from poker10_ref.conformance.script import Script, spelled_out
from poker10_ref.conformance.table import OPEN, STOP, Table, pot, target

_RANKS: Final = (ALL, ALL, ALL + "TTAA", "89TTJA", "A2345", "TJQKA")
_OUTCOMES: Final = dict(zip("WLT", scoring.Outcome, strict=True))
_SHRINKS: Final = 200


def cases(greeting: Greeting, seed: int, number: int) -> Iterator[Case]:
    """One round: some comparisons and a game, as far as they are claimed."""
    dice = Dice(f"fuzz/{seed}/{number}")
    house_rules = {
        name: dice.pick([values[0], *greeting.house_rules[name]]) if number % 4 else values[0]
        for name, values in HOUSE_RULE_VALUES.items()
    }
    if "ranking" in greeting.suites:
        script = Script("comparisons")
        for _ in range(10):
            _compare(script, dice, house_rules)
        yield script.case()
    if "game" in greeting.suites:
        yield _game(f"{seed}/{number}", dice, house_rules, "ranking" in greeting.suites).case()


def _compare(script: Script, dice: Dice, house_rules: Json) -> None:
    pack = dice.pack()
    first, second = (dice.suited(side, pack) for side in dice.close_pair(dice.pick(_RANKS)))
    script.compare(dice.pick(["high", "low"]), first, second, house_rules)


def _outcomes(dice: Dice, players: int, house_rules: Json) -> str:
    """Each base's turn: a streak, often as long as the others, with ties in it; then its end."""
    usual, void = dice.pick([2, 2, 3, 4, 5]), house_rules["tie"] == "void"
    lengths = dice.pick([[usual], [usual, usual, 0, 1], [0, 1, 2, 2, 3, 4, dice.pick(range(20))]])
    turns = []
    for _ in range(dice.pick([2, 2, players, players, players + 1, 2 * players])):
        wins = ("TW" if void and dice.chance(0.1) else "W" for _ in range(dice.pick(lengths)))
        turns.append("".join(wins) + dice.pick(["L", "L", "TL" if void else "T"]))
    return "".join(turns)


def _ending(dice: Dice, settings: Json, outcomes: str) -> Json:
    """Mostly one that the outcomes reach exactly, or pass by one; otherwise of any size."""
    table = wire.decode_settings(settings | {"ending": OPEN})
    standing = scoring.start(table)
    for outcome in outcomes:
        standing = scoring.after_duel(table, standing, _OUTCOMES[outcome])
    best, total, bits = max(standing.scores), sum(standing.scores), dice.pick(range(1, 21))
    wide = dice.pick([2**bits + dice.pick(range(-1, 4)), dice.pick(range(2**bits))])
    endings = [OPEN, OPEN, target(best), target(best), target(best - 1), target(wide)]
    if table.house_rules.scoring == "total":
        endings += [pot(total // table.players)] * 3 + [pot(wide)]
    ending = dice.pick(endings)
    return ending | {key: min(max(n, 1), 10**6) for key, n in ending.items() if key != "type"}


def _game(name: str, dice: Dice, house_rules: Json, compares: bool) -> Table:
    players = dice.pick([3, 4])
    settings = {"players": players, "first_base": dice.pick(range(players))}
    outcomes = _outcomes(dice, players, house_rules)
    table = settings | {"house_rules": house_rules}
    game = Table(name, ending=_ending(dice, table, outcomes), **table)
    game.glance()
    for outcome in outcomes:
        actions = _duel(game, outcome)
        _play(game, actions, compares)
        game.glance()
        if game.state.ended_by:
            break
    else:
        actions = _duel(game, dice.pick("WLT"))
        _play(game, actions[: dice.pick(range(len(actions)))], compares)
        game.play(STOP)
    game.views()
    game.refuse(STOP, *dice.shuffled(illegal.out_of_turn(game, actions[0]))[:3])
    game.glance()
    return game


def _duel(game: Table, outcome: str) -> list[Json]:
    """A duel with this outcome and any cards."""
    dice, mode = game.dice, game.dice.pick(["high", "low"])
    while True:
        ours, theirs = dice.close_pair(dice.pick(_RANKS))
        pair = ours[::-1], theirs[::-1]  # What is alike comes last, where the centre is.
        if judge(mode, pair, game.house_rules).winner == WINNERS[outcome]:
            return game.duel(pair, mode, choice="exposed" if dice.chance(0.3) else None)


def _play(game: Table, actions: list[Json], compares: bool) -> None:
    """Play actions, with views, refusals and comparisons between them."""
    dice = game.dice
    other = dice.pick([game.house_rules, spelled_out({})["house_rules"]])
    for action in actions:
        if dice.chance(0.25):
            tries = illegal.spoiled(game, action, actions[0])
            if not tries or dice.chance(0.3):
                tries = illegal.out_of_turn(game, actions[0])
            game.refuse(dice.pick(tries))
            game.view(game.state.base)
        if dice.chance(0.04):
            faults = illegal.bad_settings(dice.pick(["players", "first-base", "points", "stake"]))
            game.new(house_rules=other, **dice.pick(faults))
        if compares and dice.chance(0.04):
            _compare(game, dice, other)
        game.play(action)
        if dice.chance(0.5):
            game.view(game.state.to_act)
        if dice.chance(0.5):
            game.glance()


def shrunk(runner: Runner, mismatch: Mismatch, id: str) -> Mismatch:
    """The disagreement without whatever can be left out of it, as a case with this id."""
    budget, improved = _SHRINKS, True
    while improved:
        improved = False
        for case in _smaller(mismatch.steps):
            if runner.gave_up or mismatch.timed_out or (budget := budget - 1) < 0:
                break
            if len(case.steps) <= mismatch.index and (found := runner.run(case, may_break=True)):
                mismatch, improved = found, True
                break
    rules = blame.candidates(mismatch) or ["duel.order"]
    case = replace(rewriting.without(mismatch.steps), id=id, rules=rules)
    return replace(mismatch, case=case)


def _smaller(steps: list[Json]) -> Iterator[Case]:
    noise = ("view", "compare", "refused new", "refused act")
    for kinds in (noise, *zip(noise)):
        yield rewriting.without(steps, *kinds)
    if steps[0]["send"]["op"] == "new":
        settings, duels = rewriting.split(steps)
        for size in (len(duels) - 1, 4, 3, 1):
            for start in range(len(duels) - size):
                yield rewriting.joined(settings, duels[:start] + duels[start + size :])
