"""A whole run: which cases are tried and in what order, then the fuzzing and the diagnosis."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.diagnosis import diagnose
from poker10_ref.conformance.diagnosis.lab import Lab
from poker10_ref.conformance.run import fuzz, results
from poker10_ref.conformance.run.greeting import MISSPELT, Greeting
from poker10_ref.conformance.run.runner import Launch, NotGreeted, Runner


@dataclass(frozen=True)
class Run:
    """What is to be run, and the results that it fills in."""

    launch: Launch
    cases: Sequence[Case]
    known: set[str]
    """The ids of the cases that must fail."""
    to_the_end: bool
    """Whether neither crashes nor failures keep a case from being run."""
    games: int
    """How many to fuzz."""
    seed: int
    found: results.Results
    show: Callable[[str], object]
    """It is told how far the run has got."""

    def start(self, trace: Callable[[bytes], object] | None) -> None:
        """Run it all. An interruption, or an adapter that cannot start, is among the results."""
        found, waiting, diagnosis = self.found, deque(self.cases), None
        runner = Runner(self.launch, trace, self._waiting)
        found.start_hints = runner.hints
        try:
            with closing(runner):
                self.show("Starting the adapter")
                greeting = found.greeting = runner.start()
                if any(hint.kind.startswith(MISSPELT) for hint in runner.hints):
                    runner.gave_up = results.MISSPELT
                elif not any(map(greeting.claims, self.cases)):
                    found.cut_short = results.NONE_CLAIMED
                self._cases(runner, greeting, waiting)
                if self.games and not (runner.gave_up or found.cut_short):
                    fuzz.play(runner, greeting, self.games, self.seed, found, self.show)
                found.cut_short = found.cut_short or runner.gave_up
                runner.close(politely=True)
            diagnosis = diagnose(found.mismatches, Lab(self.launch, greeting, self.show))
        except NotGreeted as error:
            found.cut_short = f"the adapter could not be started: {error}"
        except KeyboardInterrupt:
            found.cut_short = results.INTERRUPTED
        found.start_errors = runner.start_errors
        found.diagnosis = diagnosis or diagnose(found.mismatches, None)
        found.skipped += [(case, results.NOT_RUN) for case in waiting]

    def _cases(self, runner: Runner, greeting: Greeting, waiting: deque[Case]) -> None:
        found, total = self.found, len(waiting)
        while waiting and not runner.gave_up:
            case, started = waiting[0], time.monotonic()
            known = case.id in self.known
            self.show(f"Case {total - len(waiting) + 1:,} of {total:,}, {found.failed:,} failed")
            if not greeting.claims(case):
                found.skipped.append((case, results.UNCLAIMED))
            elif case.is_long and found.mismatches and not self.to_the_end:
                found.skipped.append((case, results.PUT_OFF))
            else:
                mismatch = runner.run(case, may_break=self.to_the_end or known)
                found.seconds[case.id] = time.monotonic() - started
                if mismatch is None:
                    (found.unexpected_passes if known else found.passed).append(case)
                elif known:
                    found.skipped.append((case, results.KNOWN))
                else:
                    found.mismatches.append(mismatch)
            waiting.popleft()

    def _waiting(self, case: Case, index: int) -> None:
        self.show(f"{case.id}, step {index + 1:,} of {len(case.steps):,}")
