"""Games long enough for a count to outgrow 8 bits, and for ``step`` to outgrow 16."""

from bisect import bisect
from collections.abc import Iterator
from operator import gt
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, later, pot, target

EDGES: Final = (2**7, 2**8, 2**15, 2**16)
"""The first numbers that the usual narrow integer types cannot hold."""
LONGEST: Final = "game/long/count/step-65536"
_BEST: Final = {"scoring": "longest_streak"}
_GAMES: Final[dict[str, tuple[str, int, Json, Json, str]]] = {
    "streak-260": ("score.streak end.winners", 3, OPEN, {}, "W" * 260 + "TLWWWW"),
    "best-streak-257": ("score.streak", 3, OPEN, _BEST, "W" * 257 + "LLLWWW"),
    "target-260": ("score.streak end.target", 3, target(260), {}, "LLL".join(["W" * 52] * 5)),
    "level-at-130": ("end.winners", 3, OPEN, {}, "W" * 130 + "L" + "W" * 130),
    "level-at-260": ("end.pot end.winners", 4, pot(130), {}, "W" * 260 + "LL" + "W" * 260),
    "256-beats-130": ("end.winners", 3, OPEN, {}, "W" * 130 + "L" + "W" * 256),
    "step-65536": (
        "duel.deal duel.order score.streak score.loss score.tie",
        4,
        OPEN,
        {},
        "W" + "T" * 260 + "W" + "L" * 260 + "W" * 7672,
    ),
}


def cases() -> Iterator[Case]:
    for name, (rules, players, ending, house_rules, outcomes) in _GAMES.items():
        settings = {"players": players, "ending": ending, "house_rules": house_rules}
        yield later(f"long/count/{name}", rules, house_rules, _game, settings, outcomes)


def _game(name: str, settings: Json, outcomes: str) -> GameScript:
    """The same few duels come back, and every few are looked at, before and after the showdown.

    Each time that a count has outgrown an integer type, everyone watches the whole of a duel.
    """
    game = GameScript(name, first_base=2, **settings)
    duels: dict[tuple[int, str], list[Json]] = {}
    passed = [0] * 5
    for number, outcome in enumerate(outcomes, 1):
        state = game.state
        if (key := (state.base, outcome)) not in duels:
            duels[key] = game.duel(outcome)
        counts = number, state.streak, max(state.scores), state.step, state.step + len(duels[key])
        before, passed = passed, [bisect(EDGES, count) for count in counts]
        sampled = number % (4 if number < 600 else 16) == 0
        if any(map(gt, passed, before)):
            game.watch(duels[key])
        elif sampled and number >= EDGES[0] and number % 12 == 0:
            game.play_peeking(duels[key])
        else:
            game.play(*duels[key])
        if sampled:
            game.glance()
    game.glance()
    if game.state.ended_by is None:
        game.play(STOP)
    game.views()
    return game
