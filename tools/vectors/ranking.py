"""The ranking suite."""

from collections.abc import Iterator
from functools import cache, cmp_to_key
from itertools import combinations, combinations_with_replacement, pairwise, permutations

from poker10_ref import Mode
from poker10_ref._rules.ranking import height
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import ALL, PLAIN, RANKS, Dice, Pair, is_patterned, judge
from poker10_ref.conformance.cases.games import label
from poker10_ref.conformance.cases.script import Script
from poker10_ref.conformance.diagnosis.blame import ranking_rules
from tools.vectors.readings import READINGS, telling_pairs


def scripts() -> Iterator[Script]:
    for mode in ("high", "low"):
        yield from _counts(mode)
        yield from _positions(mode, {})
        yield from _ties(mode)
        yield from _patterns(mode)
        yield from _any_order(mode)
        for reading in READINGS:
            yield from _reading(mode, reading)
        for worse, better in pairwise(_in_order(mode, {})):
            yield _ranks(f"order/{mode}/{worse}", mode, (worse, better), {})


def _cards(name: str, mode: str, first: list[str], second: list[str], reading: Json) -> Script:
    script = Script(f"ranking/{name}")
    script.compare(mode, first, second, reading)
    script.rules.update(ranking_rules(mode, first, second, reading))
    return script


def _ranks(name: str, mode: str, pair: Pair, reading: Json) -> Script:
    dice = Dice(name)
    return _cards(name, mode, dice.suited(pair[0]), dice.suited(pair[1]), reading)


def _in_order(mode: str, reading: Json) -> list[str]:
    """The 1,820 multisets, worst first."""

    def lead(first: str, second: str) -> int:
        return 1 if judge(mode, (first, second), reading).winner == "first" else -1

    return sorted(map("".join, combinations_with_replacement(ALL[::-1], 4)), key=cmp_to_key(lead))


@cache
def _plain(hand: str) -> bool:
    return set(hand) <= set(PLAIN) and not is_patterned(hand)


def _counts(mode: str) -> Iterator[Script]:
    """The worst cards with one count against the best with a lower one."""
    order = _in_order(mode, {})
    pools = {
        "any": order,
        "plain": [hand for hand in order if _plain(hand)],
        "no-ten": [hand for hand in order if "T" not in hand],
        "no-ace": [hand for hand in order if "A" not in hand],
    }
    for name, pool in pools.items():
        by_count: dict[int, list[str]] = {}
        for hand in pool:
            by_count.setdefault(judge(mode, (hand, hand), {}).counts[0], []).append(hand)
        for fewer, more in combinations(by_count, 2):
            pair = by_count[more][0], by_count[fewer][-1]
            yield _ranks(f"count/{mode}/{name}/{more}-against-{fewer}", mode, pair, {})
    for rank in PLAIN:  # This rank is on the winning side of the count, then on the losing side.
        for side, role in enumerate(("wins", "loses")):

            def narrow(pair: Pair, rank: str = rank, side: int = side) -> bool:
                if rank not in pair[side] or rank in pair[1 - side] or not all(map(_plain, pair)):
                    return False
                counts = judge(mode, pair, {}).counts
                return counts[0] == counts[1] + 1

            name = f"count/{mode}/{rank}-{role}"
            yield _ranks(name, mode, Dice(name).pair(narrow, PLAIN), {})


def _positions(mode: str, reading: Json) -> Iterator[Script]:
    """Equal counts, and the first difference at the first, second, third or fourth card."""
    down = mode == "high" or reading.get("low_order") == "highest_first"
    hands = [
        "".join(sorted(hand, key=lambda letter: height(Mode(mode), RANKS[letter]), reverse=down))
        for hand in _in_order(mode, reading)
        if _plain(hand)
    ]
    for place in range(4):
        name = f"cards/{mode}/{label(reading)}/card-{place + 1}"
        found = [
            (a, b)
            for a, b in combinations(hands, 2)
            if a[:place] == b[:place] and a[place] != b[place]
        ]
        decided = (p for p in Dice(name).shuffled(found) if judge(mode, p, reading).deciding_ranks)
        for _, pair in zip(range(2 if reading else 6), decided, strict=False):
            yield _ranks(f"{name}/{'-'.join(pair)}", mode, pair, reading)


def _ties(mode: str) -> Iterator[Script]:
    for hand in ("K952", "AT73", "QQ44", "JJJ8", "AAAA", "TTTT", "2222", "5432", "AKQJ", "9876"):
        yield _ranks(f"tie/{mode}/{hand}", mode, (hand, hand), {})
    for a, b in combinations("cdhs", 2):
        flushes = [[rank + suit for rank in "Q863"] for suit in (a, b)]
        yield _cards(f"tie/{mode}/suits-{a}-{b}", mode, flushes[0], flushes[1], {})
        for rank in "Q3":  # One card alone differs, and only in suit.
            rest = [r + s for r, s in zip("Q863", "shdc", strict=True) if r != rank]
            name = f"tie/{mode}/{rank}{a}-{rank}{b}"
            yield _cards(name, mode, [*rest, rank + a], [rank + b, *rest], {})
    mixed = ["Ks", "9h", "5d", "2c"]
    yield _cards(f"tie/{mode}/same-cards", mode, mixed, mixed, {})
    yield _cards(f"tie/{mode}/flush-and-mixed", mode, mixed, ["Kh", "9h", "5h", "2h"], {})
    for reading in (*READINGS[1:], {"tie": "base_loses"}, {"scoring": "longest_streak"}):
        yield _ranks(f"tie/{mode}/{label(reading)}", mode, ("AT73", "AT73"), reading)


def _patterns(mode: str) -> Iterator[Script]:
    """A poker hand against the plain hands just above and just below it."""
    order = _in_order(mode, {})
    for hand in ("Q884", "KK63", "QQ55", "J666", "7777", "QQQQ", "8765", "Q863"):
        place = order.index(hand)
        for role, others in (("loses", order[place + 1 :]), ("wins", order[:place][::-1])):
            other = next(filter(_plain, others), others[0])
            name = f"pattern/{mode}/{hand}-{role}"
            dice = Dice(name)
            cards = [rank + "h" for rank in hand] if hand == "Q863" else dice.suited(hand)
            yield _cards(name, mode, cards, dice.suited(other), {})


def _any_order(mode: str) -> Iterator[Script]:
    """Every order of one side's cards, against a side that shares three of them."""
    for cards in permutations(["Qs", "8h", "6d", "3c"]):
        name = f"any-order/{mode}/{''.join(card[0] for card in cards)}"
        yield _cards(name, mode, list(cards), ["5d", "Qs", "3c", "8h"], {})


def _reading(mode: str, reading: Json) -> Iterator[Script]:
    """What sets one reading apart from each other one, and a sample of its own order."""
    name = f"reading/{mode}/{label(reading)}"
    dice = Dice(name)
    pairs = telling_pairs(dice, mode, reading, 2 if reading else 6)
    if reading:
        neighbours = list(pairwise(_in_order(mode, reading)))
        pairs += [p for p in neighbours if judge(mode, p, reading).decided_by == "count"]
        for mark, number in (("T", 6), ("A", 4), ("", 4)):
            pairs += dice.shuffled(p for p in neighbours if mark in p[0])[:number]
        if mode == "low" and reading == {"low_order": "highest_first"}:
            yield from _positions(mode, reading)
    else:
        pairs += [dice.pair(bool) for _ in range(30)]
    for pair in dict.fromkeys(pairs):
        yield _ranks(f"{name}/{'-'.join(pair)}", mode, pair, reading)
