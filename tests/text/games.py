"""Games to be told and drawn."""

from functools import cache

from poker10_ref import Game, HouseRules, Open, Pot, Settings, Target, view
from poker10_ref.record import Record, replay
from tests.helpers import SAMPLE, random_game

TABLES = (
    Settings(ending=Target(3)),
    Settings(players=4, first_base=2, ending=Pot(1), house_rules=HouseRules(ten="favourable")),
    Settings(players=4, ending=Open(), house_rules=HouseRules(low_order="highest_first")),
)


@cache
def states():
    """Each state of a short random game at each table."""
    return [
        state for seed, table in enumerate(TABLES) for state in replay(random_game(table, seed, 70))
    ]


def views():
    """Each of those states as each player, and a spectator, sees it."""
    for state in states():
        for seat in (None, *range(state.settings.players)):
            yield view(state, seat)


def sample(steps):
    """The specification's sample duel, after so many actions.

    North holds As 9h 7d 2c, East Jh Jd 5c 3s and South Kc 8d 6h 4s. The centre is Qs.
    """
    return Game.from_record(Record(Settings(), SAMPLE[:steps]))


def untypeset(text):
    """French with plain spaces and apostrophes."""
    return text.translate(str.maketrans("\u00a0\u202f’", "  '"))
