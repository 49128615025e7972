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
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple, TypeAlias

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.dice import Dice
from poker10_ref.conformance.run.child import Child
from poker10_ref.conformance.run.matching import UNORDERED, Difference, show

_PROOF: Final = 40
_ID: Final = re.compile(rb'"id"\s*:\s*[-+.\deE]+')


class _Choice(NamedTuple):
    """Something that is free in the answer to a question. The easiest to see sorts first."""

    what: str
    field: str
    question: str
    between: tuple[str, ...] = ()


_Way: TypeAlias = tuple[_Choice, str]
"""A choice, and how a reply has made it."""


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

    def control(self, first: Sequence[Json]) -> "_Game":
        """The first game with this one's questions, since a choice may follow their number."""
        played = filter(_is_played, first)
        return _Game([next(played, step) if _is_played(step) else step for step in self.steps])

    def deals(self) -> list[str]:
        requests = [step["send"] for step in self.steps if _is_played(step)]
        actions = json.loads(requests[0].get("text", "{}")).get("actions", [])
        actions += [request["action"] for request in requests[1:]]
        return [show(action) for action in actions if "hands" in action]

    def answers(self, lines: Sequence[bytes]) -> dict[str, bytes]:
        """The reply to each question, less its id, given the reply to each step."""
        return {asked: _ID.sub(b'"id":0', lines[at], 1) for asked, at in self.questions.items()}


def leak(case: Case, lines: list[bytes], child: Child) -> tuple[int, str, Difference] | None:
    """The step, and what it gives away, given the replies to a case that has passed."""
    steps, dice, tried = case.steps, Dice("twins"), set[_Choice]()
    starts = [i for i, step in enumerate(steps) if _is_played(step) and step["send"]["op"] != "act"]
    first, *others = map(slice, starts, [*starts[1:], len(steps)])
    usual = _Game(steps[first]).answers(lines[first])
    for other in others:
        twin = _Game(steps[other])
        given = twin.answers(lines[other])
        differing = [asked for asked in given if usual.get(asked, given[asked]) != given[asked]]
        in_first, in_twin = _ways(usual, differing), _ways(given, differing)
        leads = {way: way in in_twin for way in in_first ^ in_twin if way[0] not in tried}
        tried.update(choice for choice, _ in leads)  # A random one would differ in every twin.
        games = [twin.control(steps[first]), twin] if leads else []
        if way := _proved(leads, games, child, dice):
            (what, field, question, _), made = way
            deals = zip(games[leads[way]].deals(), games[not leads[way]].deals(), strict=False)
            problem = (
                f"{field}: {what} gives a hidden card away. {made[:240]} comes after the first of "
                "these deals and never after the second, though they look the same from this seat."
            ) + next((f"\n{one}\n{two}" for one, two in deals if one != two), "")
            index = other.start + twin.questions[question]
            return index, problem, Difference(field, "the same in both", made)
    return None


def _is_played(step: Json) -> bool:
    return "ok" in step and step["send"]["op"] in ("new", "load", "act")


def _proved(leads: dict[_Way, bool], games: list[_Game], child: Child, dice: Dice) -> _Way | None:
    """Replay until a way is proved, or none is left. ``leads`` has the game in which each came."""
    left, seen, replays = set(leads), Counter[_Way](), [0, 0]
    while left:
        which = dice.chance(0.5)
        lines = []
        for step in games[which].steps:
            child.ask(step["send"])
            lines.append(child.line)
        answers = games[which].answers(lines)
        shown = left & _ways(answers, {choice.question for choice, _ in left} & answers.keys())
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
    ways = {}
    for question in questions:
        reply, text = json.loads(answers[question]), answers[question].decode().strip("\n")
        ways[_Choice("the choice of a code", "refused", question)] = show(reply.get("refused"))
        ways[_Choice("the spelling", "reply", question)] = text
        # These two still tell if something else in the reply comes in a random order.
        ways[_Choice("the use of characters", "reply", question)] = "".join(sorted(text))
        for path, items in _orders("", reply):
            field = path.removeprefix(".ok").lstrip(".") or "reply"
            for a, b in combinations(items, 2):
                pair = path, min(a, b), max(a, b)
                ways[_Choice("the order", field, question, pair)] = f"{a} before {b}"
    return set(ways.items())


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
