"""Running cases against an adapter."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from poker10_ref import FormatError
from poker10_ref._json.shapes import Fields, integer, list_of, text
from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.conformance import blame
from poker10_ref.conformance.adapter import PROTOCOL, SUITES, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.child import Ask, Broken, Child
from poker10_ref.conformance.matching import Difference, differences, show

MAX_BREAKS: Final = 5
"""After this many crashes, time-outs and other breaks of the protocol, the runner gives up."""
_REPLY_KEPT: Final = 4000


class NotGreeted(Exception):
    """The adapter could not be started or greeted."""

    def __init__(self, reason: str, stderr: str) -> None:
        super().__init__(reason)
        self.stderr = stderr


@dataclass(frozen=True)
class Greeting:
    """What an adapter claims, less what this runner does not know."""

    name: str
    version: str
    suites: list[str]
    house_rules: dict[str, list[str]]

    def claims(self, case: Case) -> bool:
        """Whether the adapter has offered to run this case."""
        return case.suite in self.suites and all(
            value in self.house_rules[name] for name, value in case.needs.items()
        )


def _read_greeting(reply: Json) -> Greeting:
    if reply.keys() != {"ok"}:
        raise FormatError("$", f"expected ok, got {show(reply)}")
    given, any_list = Fields(reply["ok"]), list_of(lambda item: item)
    if (protocol := given.read("protocol", integer)) != PROTOCOL:
        raise FormatError("$", f"it speaks protocol {protocol}, and this runner {PROTOCOL}")
    suites, house_rules = given.read("suites", any_list), given.read("house_rules", Fields)
    claimed = {}
    for name, values in HOUSE_RULE_VALUES.items():
        offered: tuple[object, ...] = house_rules.optional(name, any_list, ())
        claimed[name] = [value for value in values[1:] if value in offered]
    name, version = (given.read(key, text)[:100] for key in ("name", "version"))
    greeting = Greeting(name, version, [suite for suite in SUITES if suite in suites], claimed)
    if not greeting.suites:
        raise FormatError("$", f"it claims no suite: expected {' or '.join(SUITES)}")
    return greeting


@dataclass(frozen=True)
class Mismatch:
    """The first wrong reply in a case. Whatever came from the adapter is cut short."""

    case: Case
    index: int
    """The step, from 0."""
    problem: str
    candidates: list[str]
    stderr: str
    reply: Json | None = None
    """``None`` if there was none, or if it is too large to keep."""
    field: str | None = None
    """``None`` if the adapter broke the protocol; so are the next two."""
    expected: str | None = None
    got: str | None = None


class Runner:
    """Keeps an adapter running, one process after another if it must."""

    def __init__(self, command: Sequence[str], timeout: float, startup_timeout: float) -> None:
        self._command, self._timeout, self._startup_timeout = command, timeout, startup_timeout
        self._child: Child | None = None
        self._breaks = self._mismatches = 0
        self.gave_up: str | None = None
        """Why no more cases can be run."""

    def start(self) -> Greeting:
        """Start and greet the adapter."""
        hello = {"op": "hello", "protocol": PROTOCOL}
        try:
            self._child = Child(self._command)
            return _read_greeting(
                self._child.converse(lambda ask: ask(hello), self._startup_timeout)
            )
        except Broken as error:
            raise NotGreeted(str(error), self.close()) from None
        except FormatError as error:
            raise NotGreeted(f"its reply to hello: {error}", self.close()) from None

    def close(self, politely: bool = False) -> str:
        """End the adapter, and return the last of its standard error."""
        if self._child is None:
            return ""
        self._child.close(politely)
        child, self._child = self._child, None
        return child.stderr

    def run(self, case: Case) -> Mismatch | None:
        """Run a case up to its first wrong reply. Call this only until the runner gives up."""
        assert self._child is not None
        index = 0

        def job(ask: Ask) -> tuple[Json, list[Difference]] | None:
            nonlocal index
            for index, step in enumerate(case.steps):  # noqa: B007
                reply = ask(step["send"])
                if found := differences(step, reply):
                    return reply, found
            return None

        try:
            result = self._child.converse(job, self._timeout)
        except Broken as error:
            stderr = self.close()
            self._restart()
            problem = f"the adapter broke the protocol: {error}"
            return Mismatch(case, index, problem, blame.candidates(case, index, None), stderr)
        if result is None:
            return None
        self._mismatches += 1
        if self._mismatches <= 20:
            time.sleep(0.01)  # Let its standard error catch up, for the failures that get read.
        reply, found = result
        root = blame.root_difference(found)
        expected, got = show(root.expected), show(root.got)
        problem = f"{root.field}: expected {expected}, got {got}"
        if others := [other.field for other in found if other is not root]:
            problem += f" (also wrong: {', '.join(others[:6])})"
        rules, stderr = blame.candidates(case, index, root), self._child.stderr
        kept = reply if self._child.reply_size < _REPLY_KEPT else None
        return Mismatch(case, index, problem, rules, stderr, kept, root.field, expected, got)

    def _restart(self) -> None:
        self._breaks += 1
        if self._breaks >= MAX_BREAKS:
            self.gave_up = f"the adapter broke the protocol {MAX_BREAKS} times"
            return
        try:
            self.start()
        except NotGreeted as error:
            self.gave_up = f"the adapter could not be restarted: {error}"
