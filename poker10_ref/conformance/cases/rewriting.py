"""Variants of a failed case. The reference supplies their expected replies anew."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from poker10_ref.conformance.adapter import Adapter, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.script import Script


class Duel(NamedTuple):
    """The requests from one deal up to the next, and the base that they were written for."""

    base: int
    requests: list[Json]


def kind(step: Json) -> str:
    """A step's ``op``, or ``refused new`` or ``refused act``."""
    return f"{'refused ' if 'refused' in step else ''}{step['send']['op']}"


def rewritten(requests: Iterable[Json]) -> Case:
    """The case that sends these requests."""
    script = Script("probe")
    for request in requests:
        script.send(**request)
    return script.case()


def last_game(steps: Sequence[Json]) -> list[Json]:
    """The steps from the last accepted ``new`` on."""
    starts = [index for index, step in enumerate(steps) if kind(step) == "new"]
    return list(steps[starts[-1] if starts else 0 :])


def without(steps: Sequence[Json], *kinds: str) -> Case:
    """These steps less those of some kinds. The last one stays."""
    kept = [step for step in steps[:-1] if kind(step) not in kinds]
    return rewritten(step["send"] for step in (*kept, steps[-1]))


def split(game: Sequence[Json]) -> tuple[Json, list[Duel]]:
    """The settings and the duels of steps that begin with the only accepted ``new``."""
    reference, duels = Adapter(), list[Duel]()
    reference.answer(game[0]["send"])
    for step in game[1:]:
        assert reference.state is not None
        if not duels or (kind(step) == "act" and step["send"]["action"]["type"] == "deal"):
            duels.append(Duel(reference.state.base, []))
        duels[-1].requests.append(step["send"])
        reference.answer(step["send"])
    return game[0]["send"]["settings"], duels


def joined(settings: Json, duels: Iterable[Duel]) -> Case:
    """A game of these duels, each turned round the table to whoever is base by then."""
    script = Script("probe")
    script.new(**settings)
    for base, requests in duels:
        shift, players = script.state.base - base, script.state.settings.players
        for request in requests:
            script.send(**_turned(request, shift, players))
    return script.case()


def _turned(data: Json, shift: int, players: int) -> Json:
    turned = dict(data)
    for key in ("seat", "defender"):
        if data.get(key) in range(players):
            turned[key] = (data[key] + shift) % players
    if len(data.get("hands", ())) == players:
        turned["hands"] = [data["hands"][(seat - shift) % players] for seat in range(players)]
    if "action" in data:
        turned["action"] = _turned(data["action"], shift, players)
    return turned
