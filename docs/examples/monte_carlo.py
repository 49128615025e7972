"""A Monte Carlo player against two random ones: ``python monte_carlo.py [GAMES]``."""

import math
import random
import sys

import poker10_ref as p10


def choose(view: p10.View, rng: random.Random, samples: int = 12) -> p10.Move:
    """Imagine the unseen cards, try each move in each of those worlds, and keep the best."""
    worlds = [p10.resample(view, rng) for _ in range(samples)]
    sign = 1 if view.seat == view.base else -1  # Everyone else wants the base to lose.
    return max(
        view.legal,
        key=lambda move: sign * sum(base_wins(p10.apply(world, move), rng) for world in worlds),
    )


def base_wins(state: p10.State, rng: random.Random) -> bool:
    """Finish the duel at random."""
    while moves := p10.legal_actions(state):
        state = p10.apply(state, rng.choice(moves))
    duel = p10.view(state, None).duel
    assert duel is not None and duel.showdown is not None
    return duel.showdown.winner == duel.base


def wins_game(seed: int, seat: int) -> bool:
    """Referee a game to 10. The player gets its view, and a generator that has dealt no card."""
    table, own = random.Random(f"table {seed}"), random.Random(f"player {seed}")
    state = p10.new_game(p10.Settings())
    while state.winners is None:
        if state.phase is p10.Phase.DEAL:
            state = p10.apply(state, p10.random_deal(state, table))
        elif state.to_act == seat:
            state = p10.apply_move(state, seat, choose(p10.view(state, seat), own))
        else:
            state = p10.apply(state, table.choice(p10.legal_actions(state)))
    return seat in state.winners


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    middle, spread = wins + z * z / 2, z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 90
    wins = sum(wins_game(seed, seat=seed % 3) for seed in range(games))
    low, high = wilson(wins, games)
    print(f"Won {wins} of {games} games: {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})")
