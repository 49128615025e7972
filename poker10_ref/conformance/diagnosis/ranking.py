"""Which ranking rule is broken, whether ``compare`` or a showdown shows it.

Pairs of combinations fall into classes, each of which needs one more thing to be right than the
classes before it. The first class with a wrong verdict names the rule.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Final

from poker10_ref import HOUSE_RULES
from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.dice import PLAIN, RANKS, Dice, Pair, is_poker, judge, ranks_of
from poker10_ref.conformance.cases.games import GameScript
from poker10_ref.conformance.cases.script import Script
from poker10_ref.conformance.diagnosis import blame, combinations
from poker10_ref.conformance.diagnosis.lab import Lab
from poker10_ref.conformance.run.runner import Mismatch

_SMALL: Final = "2345678"
"""Ranks that are all counted or all not, even by an engine that is one off about the 10."""
_POOLS: Final = (_SMALL, PLAIN + "JQK", PLAIN + "JQK", PLAIN + "AAA", PLAIN + "TTTJQK")
_EACH: Final = 12


class _Class(Enum):
    """The value is the place in the order, and the rule."""

    LOPSIDED = 0, "rank.count"
    TIE = 1, "rank.tie"
    SMALL_CARDS = 2, "rank.cards"
    COUNT = 3, "rank.count"
    CARDS = 4, "rank.cards"
    ACE = 5, "rank.ace"
    TEN_COUNTED = 6, "rank.count"
    TEN_COMPARED = 7, "rank.cards"
    PATTERN = 8, "rank.tie"


def _class(mode: str, pair: Pair, house_rules: Json, *sides: list[str]) -> _Class | None:
    """``None`` if the pair is special in more than one way."""
    ranks, verdict = set("".join(pair)), judge(mode, pair, house_rules)
    special = ["A" in ranks, "T" in ranks, is_poker(pair, *sides)]
    if sum(special) > 1:
        return None
    if special[1]:
        return _Class.TEN_COUNTED if verdict.decided_by == "count" else _Class.TEN_COMPARED
    if any(special):
        return _Class.ACE if special[0] else _Class.PATTERN
    if verdict.decided_by == "count":
        ours, theirs = (sorted(RANKS[letter] for letter in side) for side in pair)
        gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
        return _Class.LOPSIDED if min(gaps) > 0 or max(gaps) < 0 else _Class.COUNT
    if pair[0] == pair[1]:
        return _Class.TIE
    return _Class.SMALL_CARDS if ranks <= set(_SMALL) else _Class.CARDS


def _samples(house_rules: Json) -> Iterator[tuple[_Class, str, Pair]]:
    """Some pairs of each class. Where the count decides, the best card mostly says otherwise."""
    dice, found = Dice("ranking"), Counter[object]()
    for mode in ("high", "low"):
        for _ in range(1200):
            pair = dice.close_pair(dice.pick(_POOLS))
            if (kind := _class(mode, pair, house_rules)) is not None:
                verdict = judge(mode, pair, house_rules)
                best = [(max if mode == "high" else min)(map(RANKS.__getitem__, s)) for s in pair]
                upset = (best[0] > best[1]) == ((mode == "high") == (verdict.winner == "second"))
                sort = mode, kind, verdict.decided_by, upset and verdict.decided_by == "count"
                found[sort] += 1
                if found[sort] <= (_EACH if kind.value[0] > 1 else _EACH // 3):
                    yield kind, mode, pair


def _first(classes: Iterable[_Class | None]) -> _Class | None:
    return min(filter(None, classes), key=lambda kind: kind.value, default=None)


def _compare(mode: str, first: list[str], second: list[str], house_rules: Json) -> Case:
    script = Script("probe")
    script.compare(mode, first, second, house_rules)
    return script.case()


def by_compare(request: Json, failures: Sequence[Mismatch], lab: Lab) -> str | None:
    """The rule behind a wrong ``compare``, from the run's own and from some more like it."""
    house_rules, probes = request.get("house_rules", {}), []
    for _, mode, (ours, theirs) in _samples(house_rules):
        first, second = [*map(str.__add__, ours, "cdhs")], [*map(str.__add__, theirs, "hscd")]
        probes.append(_compare(mode, first, second, house_rules))
    wrong = [m for m in (*failures, *lab.run(probes)) if m and not m.of_form]
    compares = [m for m in wrong if m.request["op"] == "compare"]
    classes = [_class_of_request(m.request) for m in compares]
    kind = _first(classes)
    if kind is _Class.TEN_COMPARED and any(map(blame.counts_differ, compares)):
        return "rank.count"  # No order of the cards could overturn a count.
    plain = [m.request for m, its in zip(compares, classes, strict=True) if its is _Class.CARDS]
    courts = set("JQK").intersection(*("".join(_pair(request)) for request in plain))
    if kind is _Class.CARDS and len(plain) > 5 and len(courts) > 1:
        return "rank.ace"  # The same two court cards are in every failure, so it is their order.
    return kind and kind.value[1]


def _pair(request: Json) -> Pair:
    return ranks_of(request["first"]), ranks_of(request["second"])


def _class_of_request(request: Json) -> _Class | None:
    sides = request["first"], request["second"]
    return _class(request["mode"], _pair(request), request.get("house_rules", {}), *sides)


def _comparison(wrong: Mismatch) -> Json:
    """The request that compares the combinations of the view that was expected."""
    seen = wrong.steps[-1]["ok"]
    showdown, house_rules = seen["duel"]["showdown"], seen["settings"]["house_rules"]
    sides = {"first": showdown["base_cards"], "second": showdown["defender_cards"]}
    return sides | {"mode": seen["duel"]["mode"], "house_rules": house_rules}


def ignored_house_rule(wrong: Mismatch) -> str | None:
    """The rule whose house rule, if it were standard, would change a showdown's verdict."""
    request = _comparison(wrong)
    mode, pair, asked = request["mode"], _pair(request), request["house_rules"]
    for name, values in HOUSE_RULES.items():
        verdicts = [judge(mode, pair, rules) for rules in (asked, asked | {name: values[0]})]
        if len({(verdict.winner, verdict.decided_by) for verdict in verdicts}) > 1:
            return str(specification.house_rules()[name]["rule"])
    return None


def by_showdown(wrong: Mismatch, failures: Sequence[Mismatch], lab: Lab) -> str:
    """The rule behind a showdown that has the right cards and the wrong verdict."""
    seen, request = wrong.steps[-1]["ok"], _comparison(wrong)
    own = _class_of_request(request)
    if "ranking" in lab.greeting.suites and lab.wrong(_compare(**request)):
        return by_compare(request, failures, lab) or (own.value[1] if own else "rank.cards")
    duel, house_rules = seen["duel"], request["house_rules"]
    samples, probes = [*_samples(house_rules)], []
    for number, (_, mode, pair) in enumerate(samples):
        game = GameScript(f"probe/{number}", **seen["settings"] | {"first_base": duel["base"]})
        game.play(*game.duel(pair, mode, duel["defender"]))
        game.view(None)
        probes.append(game.case())
    outcomes = lab.run(probes)
    if rule := combinations.misjudged(probes, outcomes):
        return rule
    results = zip(samples, outcomes, strict=True)
    failed = [(kind, m.difference) for (kind, *_), m in results if m and m.difference]
    winners = [(kind, wrong) for kind, wrong in failed if wrong.field == "duel.showdown.winner"]
    kind = _first(kind for kind, _ in winners or failed)
    if kind is None:
        special = own.value[1] if own and own.value >= _Class.ACE.value else "duel.showdown"
        return ignored_house_rule(wrong) or str(special)
    if kind is _Class.TIE and len({wrong.got for k, wrong in winners if k is kind}) == 1:
        return "score.tie" if house_rules["tie"] == "base_loses" else "duel.showdown"
    if kind is _Class.LOPSIDED or (not winners and kind.value < _Class.ACE.value):
        return "duel.showdown"  # No ranking could give that, or it is only the reason given.
    return str(kind.value[1])
