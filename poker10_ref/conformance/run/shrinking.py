"""Leaving out of a failed case whatever it fails without."""

from collections.abc import Iterator
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, rewriting
from poker10_ref.conformance.run.runner import Mismatch, Runner

_REQUESTS: Final = 20_000
"""How many it may send. A fault that needs a very long game is left as it is."""
_SHORT: Final = 30
_NOISE: Final = ("view", "compare", "refused new", "refused act")


def shrunk(mismatch: Mismatch, runner: Runner) -> Mismatch:
    """The same field going wrong, in as few requests as could be found."""
    budget, improved = _REQUESTS, not mismatch.timed_out
    while improved:
        improved = False
        for case in _smaller(mismatch.steps):
            if runner.gave_up or (budget := budget - len(case.steps)) < 0:
                break
            found = runner.run(case, may_break=True) if len(case.steps) <= mismatch.index else None
            if found and _symptom(found) == _symptom(mismatch):
                mismatch, improved = found, True
                break
    return mismatch


def _symptom(mismatch: Mismatch) -> object:
    return mismatch.difference and mismatch.difference.field, mismatch.timed_out, mismatch.of_form


def _smaller(steps: list[Json]) -> Iterator[Case]:
    """The likeliest and the shortest first."""
    game = rewriting.last_game(steps)
    settings, duels = rewriting.split(game) if rewriting.kind(game[0]) == "new" else ({}, [])
    for bits in range(len(duels).bit_length()):
        last = duels[-(2**bits) :]
        yield rewriting.joined(settings | {"first_base": last[0].base}, last)
    for kinds in (_NOISE, *zip(_NOISE)):
        yield rewriting.without(game, *kinds)
    for size in dict.fromkeys([len(duels) // 2, len(duels) // 4, 4, 3, 1]):
        for start in range(0, len(duels) - size if size else 0, size if size > 4 else 1):
            yield rewriting.joined(settings, duels[:start] + duels[start + size :])
    for place in range(len(steps) - 2, 0, -1) if len(steps) <= _SHORT else ():
        if rewriting.kind(steps[place]) != "new":
            yield rewriting.without(steps[:place] + steps[place + 1 :])
