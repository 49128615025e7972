"""Whether a free choice in a reply, such as an order or a code, gives away a hidden card.

A twins case plays one game, then others that differ only in hidden cards. Where a seat has the
same view and makes the same request, an engine may still answer in several ways, even a new one
each time. So a way counts only if it keeps coming in one game and never in the other, in a run of
replays picked by dice. A way that owes nothing to the hidden cards does that once in 2**40.

Both are replayed with the very same questions, since a choice may follow a count of requests, or a
generator that each game seeds anew.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import Dice
from poker10_ref.conformance.run.matching import UNORDERED, Difference

_PROOF: Final = 40
_ID: Final = re.compile(rb'"id"\s*:\s*[-+.\deE]+')


class _Choice(NamedTuple):
    """Something that the protocol leaves free in a reply. The more telling sort first."""

    what: str
    field: str
    items: tuple[str, ...] = ()


class _Lead(NamedTuple):
    """A way of making a choice, which has so far come in only one of two games."""

    choice: _Choice
    question: str
    way: str
    in_twin: bool


def leak(
    steps: Sequence[Json], lines: list[bytes], ask: Callable[[Json], bytes]
) -> tuple[int, str, Difference] | None:
    """The step, and what it gives away, given the replies to a case that has passed."""
    starts = [i for i, step in enumerate(steps) if _changes(step) and step["send"]["op"] != "act"]
    games = [*map(slice, starts, [*starts[1:], len(steps)])]
    answers = [_answers(_questions(steps[game]), lines[game]) for game in games]
    dice, tried = Dice("twins"), set[tuple[_Choice, str]]()
    for game, seen in zip(games[1:], answers[1:], strict=True):
        leads = [lead for lead in _leads(answers[0], seen) if lead[:2] not in tried]
        tried.update(lead[:2] for lead in leads)
        firsts = filter(_changes, steps[games[0]])
        control = [next(firsts, step) if _changes(step) else step for step in steps[game]]
        if leads and (lead := _proved(leads, (control, steps[game]), ask, dice)):
            index = game.start + _questions(steps[game]).index(lead.question)
            here, there = "this game", "the case's first game"
            problem = (
                f"{lead.choice.field}: {lead.choice.what} gives a hidden card away. "
                f"{lead.way[:240]} comes in {here if lead.in_twin else there}, and never in "
                f"{there if lead.in_twin else here}, which looks the same from this seat"
            )
            return index, problem, Difference(lead.choice.field, "the same in both", lead.way)
    return None


def _changes(step: Json) -> bool:
    return "ok" in step and step["send"]["op"] in ("new", "load", "act")


def _questions(game: Sequence[Json]) -> list[str | None]:
    """Each request with its sender's view, if the case has asked for that view just before."""
    questions, views = list[str | None](), dict[int | None, str]()
    for step in game:
        request = step["send"]
        seat = request.get("action", request).get("seat")
        if request["op"] == "view":
            views[seat] = repr(step.get("ok"))
        seen = views.get(seat if seat in range(4) else None)
        questions.append(seen and f"{seen}{request}")
        if _changes(step):
            views = {}
    return questions


def _answers(questions: list[str | None], lines: Iterable[bytes]) -> dict[str, bytes]:
    pairs = zip(questions, lines, strict=True)
    return {question: _ID.sub(b'"id":0', line, 1) for question, line in pairs if question}


def _leads(first: dict[str, bytes], twin: dict[str, bytes]) -> Iterator[_Lead]:
    for question, line in twin.items():
        if first.get(question, line) != line:
            usual = _ways(first[question])
            for choice, way in _ways(line).items():
                if usual.get(choice, way) != way:
                    yield _Lead(choice, question, way, True)
                    yield _Lead(choice, question, usual[choice], False)


def _proved(
    leads: list[_Lead], games: Sequence[Sequence[Json]], ask: Callable[[Json], bytes], dice: Dice
) -> _Lead | None:
    """A lead is dropped when it shows in the other game, or too seldom in its own to be proved."""
    shown, replays, questions = dict.fromkeys(leads, 0), [0, 0], [*map(_questions, games)]
    while shown and max(shown.values()) < _PROOF:
        in_twin = dice.chance(0.5)
        replays[in_twin] += 1
        got = _answers(questions[in_twin], [ask(step["send"]) for step in games[in_twin]])
        ways = {asked: _ways(got[asked]) for asked in {lead.question for lead in shown} & {*got}}
        for lead in list(shown):
            shows = ways.get(lead.question, {}).get(lead.choice) == lead.way
            shown[lead] += shows
            if (shows and lead.in_twin != in_twin) or replays[lead.in_twin] > 4 * shown[lead] + 3:
                del shown[lead]
    proved = (lead for lead in shown if shown[lead] == _PROOF)
    return min(proved, key=lambda lead: lead.choice[:2], default=None)


def _ways(line: bytes) -> dict[_Choice, str]:
    """How a reply makes each choice. Its characters tell even if their order is random."""
    reply, text = json.loads(line), line.decode().strip("\n")
    ways = {
        _Choice("the choice of a code", "refused"): json.dumps(reply.get("refused")),
        _Choice("the spelling", "reply"): text,
        _Choice("the use of characters", "reply"): "".join(sorted(text)),
    }
    for path, items in _orders("", reply):
        field = path.removeprefix(".ok").lstrip(".") or "reply"
        for a, b in combinations(items, 2):
            ways[_Choice("the order", field, (path, min(a, b), max(a, b)))] = f"{a} before {b}"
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
