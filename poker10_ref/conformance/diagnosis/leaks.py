"""A case that failed, and then passed in a fresh process: which earlier one does it need?"""

from typing import Final

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.diagnosis.lab import Lab
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.runner import Mismatch

KIND: Final = "leak"
_FEW: Final = 8


def hint(mismatch: Mismatch) -> Hint:
    return Hint(
        KIND,
        f"State leaks from one case into the next: {mismatch.case.id} passes in a fresh process. "
        "Look for a static, a cache, or a field that `new` does not reset.",
    )


def erratic(mismatch: Mismatch) -> Hint:
    return Hint(
        "erratic",
        f"{mismatch.case.id} did not fail again, alone or after the same cases. "
        "Look for randomness, timing, or state kept outside the process.",
    )


def prelude(mismatch: Mismatch, lab: Lab, thorough: bool) -> list[Case] | None:
    """A few earlier cases after which it fails, or ``None``; ``[]`` if it passes even after all.

    Unless it is thorough, it tries only the case just before.
    """
    ids = [case.id for case in mismatch.history]
    earlier = (
        list(mismatch.history[: ids.index(mismatch.case.id)]) if mismatch.case.id in ids else None
    )

    def fails_after(cases: list[Case]) -> bool:
        return lab.run([*cases, mismatch.case])[-1] is not None

    if not earlier:
        return earlier
    if fails_after(earlier[-1:]):
        return earlier[-1:]
    if not thorough:
        return None
    needed = earlier
    while len(needed) > 1:
        middle = len(needed) // 2
        half = next(filter(fails_after, (needed[middle:], needed[:middle])), None)
        if half is None:
            break
        needed = half
    if needed is earlier and not fails_after(earlier):
        return []
    return needed if len(needed) <= _FEW else None
