"""Why a combination wins."""

from collections import Counter
from collections.abc import Sequence

from poker10_ref import Card, HouseRules, Mode, Rank, Verdict, compare
from poker10_ref.text._voice import Voice, rank_of


def reason(voice: Voice, verdict: Verdict, mode: Mode, house_rules: HouseRules) -> str:
    """Why the winner won, from the winner's side: a clause, without a full stop."""
    if verdict.winner is None:
        return voice.say("verdict.same")
    tens = [Rank.TEN] * 4
    with_ten = "_with_ten" if compare(mode, tens, tens, house_rules).counts[0] else ""
    side = voice.say(f"verdict.side.{mode}{with_ten}")
    winner, loser = (0, 1) if verdict.winner == "first" else (1, 0)
    phrases = "verdict." + voice.say(f"verdict.ten.{house_rules.ten}")
    if verdict.deciding_ranks is None:
        counted = voice.say(f"{phrases}.counted", n=verdict.counts[winner], side=side)
        return voice.say(f"{phrases}.count", counted=counted, n=verdict.counts[loser])
    order = house_rules.low_order if mode is Mode.LOW else "lowest_first"
    return voice.say(
        f"verdict.cards.{order}",
        level=voice.say(f"{phrases}.level", n=verdict.counts[winner], side=side),
        better=voice.the(verdict.deciding_ranks[winner]),
        worse=voice.the(verdict.deciding_ranks[loser]),
    )


def caution(
    voice: Voice, first: Sequence[Card | Rank], second: Sequence[Card | Rank]
) -> str | None:
    """Why no duel has these two combinations, which can share the centre and nothing else."""
    shared = [card for card in first if isinstance(card, Card) and card in second]
    if len(shared) > 1:
        return voice.say("verdict.shared", cards=voice.join(map(voice.card, shared)))
    needed = Counter(map(rank_of, [*first, *second]))
    # The centre is the card that both name, or else it may be one whose suit was left out.
    centres = [rank_of(card) for card in shared] or [
        rank for rank in needed if rank in first or rank in second
    ]
    needed.subtract(sorted(centres, key=needed.__getitem__)[-1:])
    for rank, times in needed.items():
        if times > 4:
            return voice.say("verdict.too_many", the=voice.the(rank))
    return None
