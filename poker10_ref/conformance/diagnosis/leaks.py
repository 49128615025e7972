"""A failure that does not always show: does it come by chance, or after an earlier case?"""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Final

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.diagnosis.lab import Lab
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.runner import Mismatch

KIND: Final = "leak"
_FEW: Final = 8
_QUICK: Final = 500


def hint(mismatch: Mismatch) -> Hint:
    return Hint(
        KIND,
        f"State leaks from one case into the next: {mismatch.case.id} passes in a fresh process. "
        "Look for a static, a cache, or a field that `new` does not reset.",
    )


def erratic(mismatch: Mismatch) -> Hint:
    field = f" in `{mismatch.difference.field}`" if mismatch.difference else ""
    return Hint(
        "erratic",
        f"Your replies vary{field}: the same requests fail {mismatch.case.id} only at times. "
        "Look for the order of a map or a set, randomness, timing, or state outside the process.",
    )


def vary(group: Sequence[Mismatch], lab: Lab, processes: int) -> bool:
    """Whether the same few cases fail in other places from one fresh process to the next."""
    quick = [
        m.case for m in group if m.difference and not m.of_twins and len(m.case.steps) < _QUICK
    ]
    cases = [*islice(cycle(quick), 2 * _FEW)]
    runs = ([m and m.index for m in lab.run(cases)] for _ in range(processes if cases else 0))
    first = next(runs, None)
    return any(run != first for run in runs)


def prelude(mismatch: Mismatch, lab: Lab) -> list[Case] | None:
    """A few earlier cases after which it fails, or ``None``; ``[]`` if it passes even after all."""
    ids = [case.id for case in mismatch.history]
    if mismatch.case.id not in ids:
        return None
    needed = earlier = list(mismatch.history[: ids.index(mismatch.case.id)])

    def fails_after(cases: list[Case]) -> bool:
        return lab.run([*cases, mismatch.case])[-1] is not None

    while len(needed) > 1:
        middle = len(needed) // 2
        part = next(filter(fails_after, (needed[-1:], needed[middle:], needed[:middle])), None)
        if part is None:
            break
        needed = part
    if needed is earlier and not fails_after(earlier):
        return []
    return needed if len(needed) <= _FEW else None
