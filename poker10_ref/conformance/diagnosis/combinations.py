"""Whether showdowns that show the right combinations are judged on other cards."""

from collections.abc import Iterator, Sequence

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.dice import Pair, judge, ranks_of
from poker10_ref.conformance.run.runner import Mismatch


def misjudged(duels: Sequence[Case], results: Sequence[Mismatch | None]) -> str | None:
    """The rule for making a combination whose breach would fail just the duels that failed.

    Each is a game of one duel, which ends with a view.
    """
    failed = [result is not None for result in results]
    if any(failed):
        for outcomes in zip(*map(_would_fail, duels), strict=True):
            if [fails for _, fails in outcomes] == failed:
                return str(outcomes[0][0])
    return None


def _would_fail(case: Case) -> Iterator[tuple[str, bool]]:
    """For each way to make a wrong combination, its rule, and whether the verdict would change."""
    hands, seen = case.steps[1]["send"]["action"]["hands"], case.steps[-1]["ok"]
    duel, house_rules = seen["duel"], seen["settings"]["house_rules"]
    showdown, exposed = duel["showdown"], duel["exposed"][duel["defender"]]
    ours, theirs = ranks_of(showdown["base_cards"]), ranks_of(showdown["defender_cards"])
    kept = ranks_of(card for card in hands[duel["defender"]] if card != exposed)
    choices = {"centre": kept + duel["centre"][0], "exposed": kept + exposed[0]}
    (unchosen,) = choices.keys() - {showdown["choice"]}

    def differs(pair: Pair) -> bool:
        right, other = (judge(duel["mode"], sides, house_rules) for sides in ((ours, theirs), pair))
        return (right.winner, right.decided_by) != (other.winner, other.decided_by)

    yield "duel.lay", differs((ranks_of(hands[duel["base"]]), theirs))
    for choice in (*choices, unchosen):
        yield "duel.defend", differs((ours, choices[choice]))
