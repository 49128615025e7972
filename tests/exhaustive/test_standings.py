"""Every standing that a game can reach."""

import pytest

from poker10_ref import HouseRules, Pot, Settings, Target
from poker10_ref._rules import scoring
from poker10_ref.scoring import Outcome

pytestmark = pytest.mark.slow
BOTH = HouseRules(tie="base_loses", scoring="longest_streak")


@pytest.mark.rule("score.streak", "score.lone-win", "score.loss", "score.defender", "score.tie")
@pytest.mark.rule("end.target", "end.pot", "end.winners")
@pytest.mark.parametrize(
    "settings",
    [
        *(Settings(ending=ending) for ending in (Target(10), Target(12), Target(15), Pot(17))),
        *(Settings(players=4, ending=ending) for ending in (Target(10), Pot(5))),
        Settings(players=4, first_base=2, ending=Target(6), house_rules=BOTH),
        Settings(ending=Pot(5), house_rules=HouseRules(tie="base_loses")),
    ],
    ids=lambda settings: f"{settings.players}-{settings.ending}",
)
def test_every_reachable_standing(settings):
    """In every reachable standing the invariants hold, and an end is reachable without a stop.

    Three players to 10, 12 and 15 and for 51 coins; four to 10 and for 20 coins; two small games
    under house rules. A win always lengthens the streak, so in a finite game wins lead to an end.
    """
    target, start = getattr(settings.ending, "points", None), scoring.start(settings)
    coins = None if target else settings.ending.stake * settings.players
    seen, waiting, ends, outcomes = {start}, [start], 0, list(Outcome)
    while waiting:
        now = waiting.pop()
        scores, best = now.scores, max(now.scores)
        assert 0 <= now.base < settings.players == len(scores) and min(scores) >= 0
        if target:
            assert now.pot is None and best <= target + 1 and 1 not in scores
        else:
            assert 0 <= now.pot == coins - sum(scores)
        over = best >= target if target else now.pot == 0
        assert bool(scoring.ending_reached(settings, now)) == over
        if over:
            ends += 1
            assert scoring.winners(now) == tuple(s for s, n in enumerate(scores) if n == best)
            assert not target or scoring.winners(now) == (now.base,)
            continue
        assert now.streak < 2 or scores[now.base] >= now.streak
        won, lost, tied = (scoring.settle(settings, now, outcome) for outcome in outcomes)
        assert (won.base, won.streak) == (now.base, now.streak + 1)
        assert now.streak or won.scores == scores
        assert (lost.base, lost.streak, lost.scores) == ((now.base + 1) % len(scores), 0, scores)
        assert tied == (now if settings.house_rules.tie == "void" else lost)
        for after in (won, lost):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    assert 0 < ends < len(seen)
