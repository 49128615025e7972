"""Scoring, one duel at a time.

For 3 and 4 players, any base, any outcome, every target and stake, and each value of the house
rules ``tie`` and ``scoring``. Scores and streak are unbounded. Assumes the standing's invariant,
which holds at the start and which the first lemma shows every duel to keep.
"""

from typing import NamedTuple

import pytest
from poker10_ref.state import Phase

from poker10_ref import HouseRules, Open, Pot, Settings, Target, engine, scoring, wire
from poker10_ref.conformance.examples import duel_ending_in
from poker10_ref.scoring import Outcome, Standing
from tests.proofs.prover import Bug, every, implies, pick, proof, some, within

TARGET, POT, OPEN = range(3)


class Table(NamedTuple):
    """Any settings, and any standing."""

    players: int
    ending: int
    amount: int
    base_loses: bool
    longest: bool
    base: int
    streak: int
    points: tuple[int, int, int, int]
    outcome: int

    def valid(self):
        return (
            within(self.players, 3, 4)
            & within(self.ending, TARGET, OPEN)
            & within(self.amount, 1, 1_000_000)
            & implies(self.longest, self.ending != POT)
            & within(self.base, 0, self.players - 1)
            & (self.streak >= 0)
            & every(score >= 0 for score in self.points)
            & implies(self.players == 3, self.points[3] == 0)
            & implies(self.ending == POT, sum(self.points) < self.amount * 3 + self.fourth_stake())
        )

    def fourth_stake(self):
        return self.amount if self.players == 4 else 0

    def before(self):
        players = 3 if self.players == 3 else 4
        settings = Settings(
            players=players,
            ending=pick(self.ending, [Target(self.amount), Pot(self.amount), Open()]),
            house_rules=HouseRules(
                tie="base_loses" if self.base_loses else "void",
                scoring="longest_streak" if self.longest else "total",
            ),
        )
        pot = self.amount * players - sum(self.points) if self.ending == POT else None
        base = pick(self.base, list(range(players)))
        return settings, Standing(base, self.streak, self.points[:players], pot)

    def play(self):
        settings, before = self.before()
        return before, scoring.settle(settings, before, pick(self.outcome, list(Outcome)))

    def won(self):
        return self.outcome == 0

    def tied(self):
        return (self.outcome != 0) & (self.outcome != 1)


def worth(streak):
    return streak if streak >= 2 else 0


@pytest.mark.rule("setup.players", "end.pot")
@proof(Bug(scoring._pay, "min(points, pot)", "points"))
def test_the_invariant_is_kept(t: Table) -> bool:
    """The base is a seat, and neither the streak, a score nor the pot is ever negative.

    pre: t.valid()
    post: _
    """
    _, after = t.play()
    return (
        within(after.base, 0, t.players - 1)
        & (len(after.scores) == t.players)
        & every(number >= 0 for number in (after.streak, *after.scores))
        & (t.ending != POT if after.pot is None else (t.ending == POT) & (after.pot >= 0))
    )


@pytest.mark.rule("end.pot")
@proof(Bug(scoring._pay, "pot - coins", "pot - min(coins, 1)"))
def test_coins_are_conserved(t: Table) -> bool:
    """The coins in the pot and the coins taken add up to the stakes, at the start and after a duel.

    pre: t.valid() & (t.ending == POT)
    post: _
    """
    start, (_, after) = scoring.start(t.before()[0]), t.play()
    stakes = t.amount * len(after.scores)
    return every(now.pot + sum(now.scores) == stakes for now in (start, after))


@pytest.mark.rule("score.loss", "score.defender", "score.tie")
@proof(
    Bug(scoring._win, "max(streak - scores[base], 0)", "streak - scores[base]"),
    Bug(scoring._lose, "standing.scores", "tuple(score + 1 for score in standing.scores)"),
)
def test_only_a_winning_base_scores(t: Table) -> bool:
    """Scores never fall, and none changes but that of a base that has won.

    pre: t.valid()
    post: _
    """
    before, after = t.play()
    return every(
        (new == old) | ((new > old) & t.won() & (seat == before.base))
        for seat, (old, new) in enumerate(zip(before.scores, after.scores, strict=True))
    )


@pytest.mark.rule("score.lone-win")
@proof(Bug(scoring._win, "points_for(streak)", "points_for(streak) or min(scores[base], 1)"))
def test_a_lone_win_scores_nothing(t: Table) -> bool:
    """The first win of a streak changes no score, whatever the base has already.

    pre: t.valid() & t.won() & (t.streak == 0)
    post: _
    """
    before, after = t.play()
    return every(old == new for old, new in zip(before.scores, after.scores, strict=True))


@pytest.mark.rule("score.streak", "end.pot")
@proof(Bug(scoring.points_for, "else 1", "else int(streak < 1000)"))
def test_a_streak_is_worth_its_length(t: Table) -> bool:
    """Each win pays what it adds to the streak's worth, pot permitting; so n ≥ 2 wins pay n.

    pre: t.valid() & t.won() & (t.longest == False)
    post: _
    """
    before, after = t.play()
    due = worth(t.streak + 1) - worth(t.streak)
    paid = after.scores[before.base] - before.scores[before.base]
    return paid == (before.pot if before.pot is not None and before.pot < due else due)


@pytest.mark.rule("score.streak")
@proof(Bug(scoring._win, "streak - scores[base]", "streak - scores[base] + 1"))
def test_the_longest_streak_is_the_score(t: Table) -> bool:
    """Under ``longest_streak``, a win leaves the greater of the old score and the streak's worth.

    pre: t.valid() & t.won() & t.longest
    post: _
    """
    before, after = t.play()
    return after.scores[before.base] == max(before.scores[before.base], worth(t.streak + 1))


@pytest.mark.rule("score.streak", "score.loss", "score.defender", "score.tie")
@proof(Bug(scoring.settle, '== "void"', '!= ""'))
def test_the_base_moves_exactly_on_a_loss(t: Table) -> bool:
    """A loss, or a tie that counts as one, moves the base one seat and zeroes the streak.

    Nothing else moves the base: a win adds one to the streak, and a void tie leaves it.

    pre: t.valid()
    post: _
    """
    before, after = t.play()
    if t.won():
        return (after.base == before.base) & (after.streak == t.streak + 1)
    if t.tied() and not t.base_loses:
        return (after.base == before.base) & (after.streak == t.streak)
    return (after.base == (before.base + 1) % len(before.scores)) & (after.streak == 0)


@pytest.mark.rule("end.target", "end.pot", "end.stop")
@proof(
    Bug(scoring.ending_reached, ">= settings", "== settings"),
    Bug(engine._showdown, "(settings, standing) else", "(settings, state.standing) else"),
)
def test_the_game_ends_exactly_when_its_ending_says(t: Table) -> bool:
    """``apply`` scores each showdown, and ends the game exactly at the target or an empty pot.

    An open game never ends by itself. The cards are one fixed deal for each outcome.

    pre: t.valid() & implies(t.ending == TARGET, every(p < t.amount for p in t.points))
    post: _
    """
    settings, before = t.before()
    outcome = pick(t.outcome, list(Outcome))
    state, defend = LAST_MOVES[outcome, before.base, settings.players]
    state = engine.apply(state._replace(settings=settings, standing=before), defend)
    after = scoring.settle(settings, before, outcome)
    reached = (t.ending == TARGET) & some(score >= t.amount for score in after.scores)
    empty = after.pot is not None and after.pot == 0
    expected = "target" if reached else "pot" if empty else None
    return (
        state.standing == after
        and state.phase is (Phase.OVER if expected else Phase.DEAL)
        and state.ended_by == expected
    )


def last_move(outcome, base, players):
    *actions, defend = map(wire.decode_action, duel_ending_in(outcome, base, players))
    state = engine.new_game(Settings(players=players, first_base=base))
    for action in actions:
        state = engine.apply(state, action)
    return state, defend


LAST_MOVES = {
    (outcome, base, players): last_move(outcome, base, players)
    for outcome in Outcome
    for players in (3, 4)
    for base in range(players)
}


@pytest.mark.rule("end.winners")
@proof(Bug(scoring.winners, "best > 0", "best"))
def test_the_leaders_win(points: tuple[int, int, int, int], four: bool) -> bool:
    """The winners are exactly the seats that have scored and that nobody has outscored.

    pre: every(score >= 0 for score in points)
    post: _
    """
    scores = points if four else points[:3]
    winners = scoring.winners(Standing(0, 0, scores))
    return every(
        (seat in winners) == ((score > 0) & every(score >= other for other in scores))
        for seat, score in enumerate(scores)
    )
