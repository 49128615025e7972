"""The bulk simulation of duels against Pgx's Leduc poker, in one run and by CPU time.

Both deal and play to the end. Only players' decisions count, and neither Pgx's compilation nor the
making of the expert's tables is timed. A second table times the bots, one view at a time.
"""

import random
import time
from importlib.metadata import version
from itertools import count
from statistics import fmean, median

from poker10_ref import Game, HouseRules, Open, Settings, bots
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._simulation import batches
from poker10_ref.analysis._strategy import expert_strategy
from tools import markdown
from tools.expert.matches import Novice


def poker10(policy, players, duels=200_000):
    seeds = count()

    def play():
        played = batches([policy] * players, HouseRules(), duels, next(seeds))
        # A declaration, an exposure by each opponent, a challenge, a lay and a defence.
        return sum(len(batch.outcome) for batch in played) * (players + 3)

    return play


def leduc(games=4096, runs=25):
    """Random play, compiled whole. Pgx's ``auto_reset`` would be half as fast."""
    import jax
    import pgx
    from pgx.experimental import act_randomly

    env, seeds = pgx.make("leduc_holdem"), count()

    def step(carried):
        state, key, decisions = carried
        key, choosing = jax.random.split(key)
        moves = act_randomly(choosing, state.legal_action_mask)
        return jax.vmap(env.step)(state, moves), key, decisions + (~state.terminated).sum()

    @jax.jit
    def run(seed):
        dealing, playing = jax.random.split(jax.random.key(seed))
        start = jax.vmap(env.init)(jax.random.split(dealing, games)), playing, 0
        return jax.lax.while_loop(lambda carried: ~carried[0].terminated.all(), step, start)

    return lambda: sum(int(jax.block_until_ready(run(next(seeds)))[2]) for _ in range(runs))


def bulk(rounds=15):
    jobs = {f"Pgx {version('pgx')}, Leduc, random play": leduc()}
    for players in (3, 4):
        expert = Solved(expert_strategy(players, HouseRules()))
        jobs[f"poker10-ref, {players} players, random play"] = poker10(Novice(), players)
        jobs[f"poker10-ref, {players} players, the expert"] = poker10(expert, players)
    rates = {name: [] for name in jobs}
    for _ in range(rounds + 1):  # The jobs take turns, to share noise. The first round warms up.
        for name, job in jobs.items():
            start = time.process_time()
            rates[name].append(job() / (time.process_time() - start))
    theirs, rows = next(iter(rates.values())), []
    for name, ours in rates.items():
        ratios = sorted(a / b for a, b in zip(ours[1:], theirs[1:], strict=True))
        ratio = f"{median(ratios):.1f}× ({ratios[0]:.1f} to {ratios[-1]:.1f})"
        rows.append((name, f"{median(ours[1:]) / 1e6:.1f}", "" if ours is theirs else ratio))
    header = "Bulk simulation", "Million decisions a CPU second", "Against Pgx"
    print(markdown.table(header, rows, figures=2), end="\n\n")


def decisions(duels=2000):
    """Each bot plays every seat. The expert's first use, which loads its data, is counted."""

    def times(bot, players):
        game, rng = Game(Settings(players=players, ending=Open())), random.Random(0)
        for _ in range(duels):
            game.deal(rng)
            while (seat := game.state.to_act) is not None:
                seen, start = game.view(seat), time.process_time()
                move = bot(seen, rng)
                yield 1000 * (time.process_time() - start)
                game.play(seat, move)

    rows = [
        (f"`{bot.__name__}`, {players} players", f"{fmean(taken):.3f}", f"{max(taken):.1f}")
        for bot in (bots.regular, bots.expert)
        for players in (3, 4)
        for taken in [list(times(bot, players))]
    ]
    print(markdown.table(("A decision", "Mean, ms", "Slowest, ms"), rows, figures=2), end="\n\n")


if __name__ == "__main__":
    decisions()
    bulk()
