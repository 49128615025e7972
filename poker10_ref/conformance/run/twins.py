"""Whether a free choice in a reply, such as an order or a code, gives away a hidden card.

A twins case plays one game, then others that differ only in hidden cards. A *question* is a request
together with the view of the seat that sends it. An honest engine may answer one question in
several ways, even in a new one each time, so a difference between two games proves nothing yet.
Both are then replayed, in an order picked by dice. A way of answering that comes 40 times in one
game, and never in the other, is a leak: chance does that once in 2**40.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import Dice
from poker10_ref.conformance.run.matching import UNORDERED, Difference, show

_PROOF: Final = 40
_ID: Final = re.compile(rb'"id"\s*:\s*[-+.\deE]+')


class _Way(NamedTuple):
    """How a reply makes one free choice. Sorted, those that are the easiest to see come first."""

    choice: str
    field: str
    question: str
    between: tuple[str, ...]
    made: str


class _Game:
    """One game of a case."""

    def __init__(self, steps: Sequence[Json]) -> None:
        self.steps = steps
        self.questions: dict[str, int] = {}
        """The step of each request that its seat sends after the case has asked for its view."""
        views: dict[int | None, str] = {}
        for index, step in enumerate(steps):
            request = step["send"]
            seat = request.get("action", request).get("seat")
            if request["op"] == "view":
                views[seat] = repr(step.get("ok"))
            if seen := views.get(seat if seat in range(4) else None):
                self.questions[f"{seen}{request}"] = index
            if _is_played(step):
                views = {}

    def deals(self) -> list[str]:
        requests = [step["send"] for step in self.steps if _is_played(step)]
        actions = json.loads(requests[0].get("text", "{}")).get("actions", [])
        actions += [request["action"] for request in requests[1:]]
        return [show(action) for action in actions if "hands" in action]

    def answers(self, lines: Sequence[bytes]) -> dict[str, bytes]:
        """The reply to each question, less its id, given the reply to each step."""
        return {asked: _ID.sub(b'"id":0', lines[at], 1) for asked, at in self.questions.items()}


def leak(
    steps: Sequence[Json], lines: list[bytes], ask: Callable[[Json], bytes]
) -> tuple[int, str, Difference] | None:
    """The step, and what it gives away, given the replies to a case that has passed."""
    starts = [i for i, step in enumerate(steps) if _is_played(step) and step["send"]["op"] != "act"]
    first, *others = map(slice, starts, [*starts[1:], len(steps)])
    usual, dice, tried = _Game(steps[first]).answers(lines[first]), Dice("twins"), set[object]()
    for other in others:
        twin = _Game(steps[other])
        given = twin.answers(lines[other])
        differing = [asked for asked in given if usual.get(asked, given[asked]) != given[asked]]
        ways = _ways(usual, differing), _ways(given, differing)
        leads = {way: way in ways[1] for way in ways[0] ^ ways[1] if way[:-1] not in tried}
        if not leads:
            continue
        tried.update(way[:-1] for way in leads)  # A random choice would differ in every twin.
        # The first game is replayed with the twin's questions: a choice may follow their number.
        played = filter(_is_played, steps[first])
        games = _Game([next(played, s) if _is_played(s) else s for s in twin.steps]), twin
        if way := _proved(leads, games, ask, dice):
            pairs = zip(games[leads[way]].deals(), games[not leads[way]].deals(), strict=False)
            deals = next(("\n".join(pair) for pair in pairs if pair[0] != pair[1]), "")
            problem = (
                f"{way.field}: {way.choice} gives a hidden card away. {way.made[:240]} comes after "
                f"the first of these deals and never after the second, though they look the same "
                f"from this seat.\n{deals}"
            )
            index = other.start + twin.questions[way.question]
            return index, problem, Difference(way.field, "the same in both", way.made)
    return None


def _is_played(step: Json) -> bool:
    return "ok" in step and step["send"]["op"] in ("new", "load", "act")


def _proved(
    leads: dict[_Way, bool], games: Sequence[_Game], ask: Callable[[Json], bytes], dice: Dice
) -> _Way | None:
    """Replay until one of these ways is proved, or none is left. Each has the index of its game."""
    left, seen, replays = set(leads), Counter[_Way](), [0, 0]
    while left:
        which = dice.chance(0.5)
        answers = games[which].answers([ask(step["send"]) for step in games[which].steps])
        shown = left & _ways(answers, {way.question for way in left} & answers.keys())
        replays[which] += 1
        seen.update(shown)
        in_both_games = {way for way in shown if leads[way] != which}
        too_rare = {way for way in left if replays[leads[way]] > 4 * seen[way] + 3}
        left -= in_both_games | too_rare
        if proved := [way for way in left if seen[way] == _PROOF]:
            return min(proved)
    return None


def _ways(answers: dict[str, bytes], questions: Iterable[str]) -> set[_Way]:
    """How each free choice is made in the answers to these questions."""
    ways = set()
    for question in questions:
        text = answers[question].decode().strip("\n")
        reply = json.loads(text)
        for choice, field, made in (
            ("the choice of a code", "refused", json.dumps(reply.get("refused"))),
            ("the spelling", "reply", text),
            ("the use of characters", "reply", "".join(sorted(text))),  # If their order is random.
        ):
            ways.add(_Way(choice, field, question, (), made))
        for path, items in _orders("", reply):
            field = path.removeprefix(".ok").lstrip(".") or "reply"
            for a, b in combinations(items, 2):
                ways.add(
                    _Way("the order", field, question, (min(a, b), max(a, b)), f"{a} before {b}")
                )
    return ways


def _orders(path: str, value: object) -> Iterator[tuple[str, list[str]]]:
    """The keys of each object, and the items of each list that has no order."""
    if isinstance(value, dict):
        yield path, [f'"{key}"' for key in value]
        for key, item in value.items():
            yield from _orders(f"{path}.{key}", item)
    elif isinstance(value, list) and path.rpartition(".")[2] in UNORDERED:
        names = [_name(item) for item in value]
        yield path, names
        for name, item in zip(names, value, strict=True):
            yield from _orders(f"{path}[{name}]", item)


def _name(item: object) -> str:
    """The same text for a card or a move, in whatever order its own parts come."""
    if isinstance(item, dict) and isinstance(item.get("face_down"), list):
        item = item | {"face_down": sorted(item["face_down"], key=str)}
    return json.dumps(item, sort_keys=True).replace(".0", "")
