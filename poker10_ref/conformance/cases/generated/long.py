"""Games long enough for a count to outgrow 8 bits, and for ``step`` to outgrow 16."""

from collections.abc import Iterator
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, pot, target
from poker10_ref.conformance.cases.generated.later import later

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
    """The same few duels come back, and the standing is checked every few."""
    game = GameScript(name, first_base=2, **settings)
    duels: dict[tuple[int, str], list[Json]] = {}
    for number, outcome in enumerate(outcomes, 1):
        if (key := (game.state.base, outcome)) not in duels:
            duels[key] = game.duel(outcome)
        game.play(*duels[key])
        if number % (4 if number < 600 else 16) == 0:
            game.glance()
    game.glance()
    if game.state.ended_by is None:
        game.play(STOP)
    game.views()
    return game
