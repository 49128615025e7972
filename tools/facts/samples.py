"""Each share, counted on a seeded sample of real deals: of the standard game, unless it says so."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations, product
from typing import Final, TypeAlias

import numpy as np

import poker10_ref as p10
from docs.examples import monte_carlo
from poker10_ref import HouseRules, Rank, bots
from poker10_ref.analysis._hands import MODES, Array
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._simulation import Duels, Policy, pick
from poker10_ref.analysis._strategy import expert_strategy
from tools.expert.matches import Novice, simulate
from tools.facts import OTHER_RANKINGS, Share
from tools.facts.readings import READINGS, strengths
from tools.facts.thumb import Thumb, exploiter

Shares: TypeAlias = Iterator[tuple[str, Share]]

STANDARD: Final = HouseRules()
_THUMB: Final = Thumb(HouseRules())
_PLAYERS: Final[dict[str, Callable[[p10.View, random.Random], p10.Move]]] = {
    "novice": bots.novice,
    "monte-carlo": monte_carlo.choose,
    "regular": bots.regular,
    "expert": bots.expert,
}


@cache
def _expert(players: int) -> Policy:
    return Solved(expert_strategy(players, HouseRules()))


def _share(hits: Array, among: Array | slice = slice(None)) -> Share:
    return Share(int(hits[among].sum()), hits[among].size)


def good_play(duels: int, seed: int) -> Shares:
    """How experts fare at each table; and with three, how they play and what each ruling does."""
    for players in (3, 4):
        played = simulate([_expert(players)] * players, HouseRules(), duels, seed)
        for name, outcome in (("wins", 1), ("ties", 0)):
            yield f"{players}/{name}", _share(played.outcome == outcome)
        if players == 3:
            yield from _choices(played)
            yield from _readings(played)


def _choices(played: Duels) -> Shares:
    mode, hands, exposed = played.mode, played.hands, played.exposed
    yield "low", _share(mode == 1)
    for count in range(5):
        yield f"low/{count}", _share(mode == 1, _THUMB.counts[1, hands[0]].sum(axis=0) == count)

    worse = (_THUMB.place[mode, hands[1:]] > _THUMB.place[mode, exposed][:, None]).sum(axis=1)
    poor = np.stack([_THUMB.is_poor(hand, mode) for hand in hands[1:]])
    for count, (name, among) in product(range(4), (("poor", poor), ("other", ~poor))):
        yield f"expose/{name}/{count}", _share(worse == count, among)

    challenged = played.defender == np.arange(1, len(hands))[:, None]
    own = pick(exposed, played.defender - 1)
    for (number, name), (index, rank) in product(enumerate(MODES), enumerate(Rank)):
        among = mode == number
        yield f"challenge/{name}/{rank}", _share(challenged, among & (exposed == index))
        yield f"centre/{name}/{rank}", _share(played.takes_centre, among & (own == index))


def _readings(played: Duels) -> Shares:
    for reading, (number, mode) in product(READINGS, enumerate(MODES)):
        strength = strengths(reading, mode)
        lead = strength[played.base_combination] - strength[played.defender_combination]
        changed = np.sign(lead) != played.outcome
        yield f"reading/{reading}/{mode}", _share(changed, played.mode == number)


def _base_wins(
    base: Policy, others: Policy, players: int, duels: int, seed: int, rules: HouseRules = STANDARD
) -> Share:
    played = simulate([base, *[others] * (players - 1)], rules, duels, seed)
    return _share(played.outcome == 1)


def bulk_matches(duels: int, seed: int) -> Shares:
    """The three bots, each as base against opponents of each kind."""
    for players in (3, 4):
        policies: dict[str, Policy] = {"novice": Novice(), "regular": _THUMB}
        policies["expert"] = _expert(players)
        for base, others in product(policies, repeat=2):
            share = _base_wins(policies[base], policies[others], players, duels, seed)
            yield f"match/{players}/{base}/{others}", share


def house_matches(duels: int, seed: int) -> Shares:
    """Under each other ranking, the expert as base against regulars, and the other way round."""
    for players, (name, rules) in product((3, 4), OTHER_RANKINGS.items()):
        pair: dict[str, Policy] = {"expert": Solved(expert_strategy(players, rules))}
        pair["regular"] = Thumb(rules)
        for base, others in permutations(pair):
            share = _base_wins(pair[base], pair[others], players, duels, seed, rules)
            yield f"house/{players}/{name}/{base}", share


def exploits(duels: int, seed: int) -> Shares:
    """A base that knows its opponents' rules of thumb, with and without their bluff."""
    for name, thumb in (("regular", _THUMB), ("honest", Thumb(HouseRules(), bluffs=False))):
        yield f"exploit/{name}", _base_wins(exploiter(thumb), thumb, 3, duels, seed)


def search_matches(duels: int, seed: int) -> Shares:
    """The matches of the Monte Carlo example, which the bulk simulation cannot play."""
    for base, others in product(_PLAYERS, repeat=2):
        if "monte-carlo" in (base, others):
            yield f"match/3/{base}/{others}", engine_match(base, others, 3, duels, seed)


def engine_match(base: str, others: str, players: int, duels: int, seed: int) -> Share:
    """How many duels the base wins when the engine referees, and each bot gets its view."""
    deals, moves = random.Random(f"deals {seed}"), random.Random(f"moves {seed}")
    start, wins = p10.new_game(p10.Settings(players=players)), 0
    for _ in range(duels):
        state = p10.apply(start, p10.random_deal(start, deals))
        while (seat := state.to_act) is not None:
            player = _PLAYERS[others if seat else base]
            state = p10.apply(state, player(p10.view(state, seat), moves))
        wins += state.streak
    return Share(wins, duels)
