"""Games left to the dice.

Random play seldom ends a game exactly, or level. So the outcomes are drawn first, the ending is
fitted to them, and only then are the cards drawn.
"""

from typing import Final

from poker10_ref import scoring, wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import illegal
from poker10_ref.conformance.cases.dice import ALL, Dice, judge
from poker10_ref.conformance.cases.duels import WINNERS
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, pot, target
from poker10_ref.conformance.cases.script import Script, spelled_out

_RANKS: Final = (ALL, ALL, ALL + "TTAA", "89TTJA", "A2345", "TJQKA")
_OUTCOMES: Final = dict(zip("WLT", scoring.Outcome, strict=True))


def compare(script: Script, dice: Dice, house_rules: Json) -> None:
    """Compare two combinations that are close."""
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


def whole_game(name: str, dice: Dice, house_rules: Json, compares: bool) -> GameScript:
    """A game at any table, played to its end, with requests that must change nothing in it."""
    players = dice.pick([3, 4])
    settings = {"players": players, "first_base": dice.pick(range(players))}
    outcomes = _outcomes(dice, players, house_rules)
    table = settings | {"house_rules": house_rules}
    game = GameScript(name, ending=_ending(dice, table, outcomes), **table)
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


def _duel(game: GameScript, outcome: str) -> list[Json]:
    """A duel with this outcome and any cards."""
    dice, mode = game.dice, game.dice.pick(["high", "low"])
    while True:
        ours, theirs = dice.close_pair(dice.pick(_RANKS))
        pair = ours[::-1], theirs[::-1]  # What is alike comes last, where the centre is.
        if judge(mode, pair, game.house_rules).winner == WINNERS[outcome]:
            return game.duel(pair, mode, choice="exposed" if dice.chance(0.3) else None)


def _play(game: GameScript, actions: list[Json], compares: bool) -> None:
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
            compare(game, dice, other)
        game.play(action)
        if dice.chance(0.5):
            game.view(game.state.to_act)
        if dice.chance(0.5):
            game.glance()
