"""The score pad's sheet, under Node."""

import random
from itertools import product

from poker10_ref import HOUSE_RULES, HouseRules, Open, Pot, Settings, Target, scoring, wire
from tests.web.node import call

SHEETS = "(games) => games.map((game) => sheet(...game).duels.map((duel) => duel.after))"


def standings(settings, outcomes):
    """What ``poker10_ref.scoring`` makes of each duel, until the game ends."""
    standing = scoring.start(settings)
    for outcome in outcomes:
        standing = scoring.after_duel(settings, standing, scoring.Outcome(outcome))
        ended_by = scoring.ended_by(settings, standing)
        yield {
            "base": standing.base,
            "streak": standing.streak,
            "scores": list(standing.scores),
            "pot": standing.pot,
            "ended_by": ended_by,
            "winners": ended_by and list(scoring.winners(standing)),
        }
        if ended_by:
            return


def some_outcomes(rng, count):
    return rng.choices(["win", "loss", "tie"], [6, 3, 1], k=count)


def test_the_sheet_scores_as_the_library_does_at_every_kind_of_table():
    rng, games, expected = random.Random(0), [], []
    endings = [Target(1), Target(4), Target(10), Pot(1), Pot(2), Pot(17), Open()]
    for players, ending, tie, counted, _ in product(
        (3, 4), endings, HOUSE_RULES["tie"], HOUSE_RULES["scoring"], range(8)
    ):
        if counted == "total" or not isinstance(ending, Pot):
            rules = HouseRules(tie=tie, scoring=counted)
            table = {"players": players, "first_base": rng.randrange(players)}
            settings = Settings(**table, ending=ending, house_rules=rules)
            duels = list(standings(settings, outcomes := some_outcomes(rng, 60)))
            games.append([wire.encode(settings), outcomes[: len(duels)]])
            expected.append([duel | {"settings": games[-1][0]} for duel in duels])
    assert call({"sheet": "sheet"}, SHEETS, games) == expected
    assert {len(duels[-1]["winners"] or ()) for duels in expected} >= {0, 1, 2}
