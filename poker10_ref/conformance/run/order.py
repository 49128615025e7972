"""Whether the order inside a reply gives away a hidden card.

A twins case plays one duel, then others that differ only in hidden cards. An engine may list
things in any order, even a new one each time. So a difference counts only if it is there whenever
the twin is played and never when the first duel is, in a run of replays picked by dice. An order
that owes nothing to the hidden cards does that once in 2**48, for each two items of a list.

Both are replayed with the very same views, since an order may follow a count of requests, or a
generator that each game seeds anew.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple, TypeAlias

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import Dice
from poker10_ref.conformance.run.matching import UNORDERED, Difference

_REPLAYS: Final = 48

_Orders: TypeAlias = dict[tuple[str, str], list[str]]
"""For each view of a game, and each place in it whose order is free, the items as they came."""


class _Swap(NamedTuple):
    view: str
    path: str
    items: frozenset[str]


def leak(
    steps: Sequence[Json], replies: list[Json], ask: Callable[[Json], Json]
) -> tuple[int, Difference] | None:
    """A step whose order follows the hidden cards, given the replies to a case that has passed."""
    starts = [index for index, step in enumerate(steps) if step["send"]["op"] == "new"]
    first, *twins = map(range, starts, [*starts[1:], len(steps)])
    dice, random = Dice("twins"), set[_Swap]()
    views = {index: json.dumps(s["ok"]) for index, s in enumerate(steps) if s.get("ok")}

    def orders(game: range, got: Iterable[Json]) -> _Orders:
        return {
            (views[index], path): items
            for index, reply in zip(game, got, strict=True)
            if index in views
            for path, items in _orders("", reply.get("ok"))
        }

    at_first = orders(first, replies[first.start : first.stop])
    for twin in twins:
        seen = orders(twin, replies[twin.start : twin.stop])
        if _swaps(at_first, seen) <= random:
            continue
        own = [steps[index]["send"] for index in twin]
        acts = (steps[index]["send"] for index in first if steps[index]["send"]["op"] == "act")
        control = [next(acts, sent) if sent["op"] == "act" else sent for sent in own]
        usual = orders(twin, map(ask, control))
        telling = _swaps(usual, seen) - random
        for _ in range(_REPLAYS):
            if not telling:
                break
            if dice.chance(0.5):
                random |= _swaps(usual, orders(twin, map(ask, control)))
                telling -= random
            else:
                telling &= _swaps(usual, orders(twin, map(ask, own)))
        if telling:
            view, path = min(swap[:2] for swap in telling)
            index = next(index for index in twin if views.get(index) == view)
            before, after = ([*map(json.loads, order[view, path])] for order in (usual, seen))
            return index, Difference(path.lstrip(".") or "reply", before, after)
    return None


def _orders(path: str, value: object) -> Iterator[tuple[str, list[str]]]:
    """The keys of each object, and the items of each list that has no order."""
    if isinstance(value, dict):
        yield path, [f'"{key}"' for key in value if key.isidentifier()]
        for key, item in value.items():
            yield from _orders(f"{path}.{key}", item)
    elif isinstance(value, list) and path.rpartition(".")[2] in UNORDERED:
        names = [_name(item) for item in value]
        yield path, names
        for name, item in zip(names, value, strict=True):
            if isinstance(item, dict) and isinstance(item.get("face_down"), list):
                yield f"{path}[{name}].face_down", [*map(_name, item["face_down"])]


def _name(item: object) -> str:
    """The same text for a card or a move, in whatever order its own parts come."""
    if isinstance(item, dict) and isinstance(item.get("face_down"), list):
        item = item | {"face_down": sorted(item["face_down"], key=str)}
    return json.dumps(item, sort_keys=True)


def _swaps(usual: _Orders, other: _Orders) -> set[_Swap]:
    """Each two items that have changed places."""
    return {
        _Swap(*where, frozenset((a, b)))
        for where, items in other.items()
        if items != usual.get(where, items)
        for a, b in combinations(usual[where], 2)
        if a in items and b in items and items.index(a) > items.index(b)
    }
