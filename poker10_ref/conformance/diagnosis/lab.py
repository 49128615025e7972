"""Follow-up questions to an adapter, each batch in a fresh process."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Final

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.run.greeting import Greeting
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.runner import Launch, Mismatch, NotGreeted, Runner

_PROCESSES: Final = 100
_SECONDS: Final = 60


class Closed(Exception):
    """No more experiments can be made."""


class Lab:
    """It starts the adapter only so many times, and for only so long."""

    def __init__(self, launch: Launch, greeting: Greeting, show: Callable[[str], object]) -> None:
        self._launch, self.greeting, self._show = launch, greeting, show
        self._processes, self._deadline = 0, time.monotonic() + _SECONDS
        self.hints: list[Hint] = []
        """What the experiments have found that is no rule of the game."""

    @contextmanager
    def fresh(self) -> Iterator[Runner]:
        """A new process of the adapter."""
        self._processes += 1
        if self._processes > _PROCESSES or time.monotonic() > self._deadline:
            raise Closed
        self._show(f"Finding the cause: probe {self._processes}")
        with closing(Runner(self._launch)) as runner:
            try:
                runner.start()
            except NotGreeted:
                raise Closed from None
            yield runner

    def run(self, cases: Sequence[Case]) -> list[Mismatch | None]:
        """What becomes of each of these cases, run in turn."""
        with self.fresh() as runner:
            return [None if runner.gave_up else runner.run(case) for case in cases]

    def wrong(self, case: Case) -> Mismatch | None:
        """The reply that breaks a rule in this case, if one does."""
        (mismatch,) = self.run([case])
        return None if mismatch is None or mismatch.of_form else mismatch
