"""The cases that are written at run time, so that the stored vectors stay small."""

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.generated import blind, edges, isolation, long, tables, twins


def cases() -> list[Case]:
    """All of them, the long ones last. No steps are written until they are read."""
    every = (
        case for part in (long, edges, tables, isolation, twins, blind) for case in part.cases()
    )
    return sorted(every, key=lambda case: (case.is_long, case.id == long.LONGEST))


def files() -> dict[str, list[Case]]:
    """The vector files that they are exported as."""
    every = cases()
    return {
        "vectors/generated.jsonl": [case for case in every if not case.is_long],
        "vectors/long.jsonl": [case for case in every if case.is_long],
    }
