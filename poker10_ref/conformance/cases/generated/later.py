"""A case whose id and rules are known at once, and whose steps are written when they are read."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, LazySteps
from poker10_ref.conformance.cases.script import Script

P = ParamSpec("P")


def later(
    name: str,
    rules: str,
    needs: Json,
    write: Callable[Concatenate[str, P], Script],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Case:
    """The case that ``write`` gives for this name. Spaces part the ids in ``rules``."""
    steps = LazySteps(lambda: write(name, *args, **kwargs).steps)
    return Case(f"game/{name}", "game", rules.split(), steps, needs)
