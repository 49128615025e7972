"""A case whose id and rules are known at once, and whose steps are written when they are read."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Concatenate, ParamSpec

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.cases.script import Script

P = ParamSpec("P")


class _Steps(Sequence[Json]):
    def __init__(self, write: Callable[[], Script]) -> None:
        self._write = write

    @cached_property
    def _steps(self) -> list[Json]:
        return self._write().steps

    def __len__(self) -> int:
        return len(self._steps)

    def __iter__(self) -> Iterator[Json]:
        return iter(self._steps)

    def __getitem__(self, index: Any) -> Any:
        return self._steps[index]


def later(
    name: str,
    rules: str,
    needs: Json,
    write: Callable[Concatenate[str, P], Script],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Case:
    """The case that ``write`` gives for this name. Spaces part the ids in ``rules``."""
    steps = _Steps(lambda: write(name, *args, **kwargs))
    return Case(f"game/{name}", "game", rules.split(), steps, needs)
