"""Running cases against an adapter."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from poker10_ref import FormatError
from poker10_ref.conformance.adapter import PROTOCOL, Json, to_line
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.run import greeting, hints, secrets, slips, twins
from poker10_ref.conformance.run.child import Broken, Child, Silent
from poker10_ref.conformance.run.greeting import Greeting
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import Difference, differences, show

MAX_BREAKS: Final = 5
"""After this many unexpected crashes, time-outs and other breaks, the runner gives up."""
_REPLY_KEPT: Final = 4000


class Launch(NamedTuple):
    """How to run an adapter."""

    command: Sequence[str]
    timeout: float
    startup_timeout: float


class NotGreeted(Exception):
    """The adapter could not be started or greeted."""


@dataclass(frozen=True, eq=False)
class Mismatch:
    """The wrong reply that fails a case. Whatever came from the adapter is cut short."""

    case: Case
    index: int
    """The step, from 0."""
    problem: str
    difference: Difference | None = None
    """The wrong field that the others follow from; ``None`` if the adapter broke the protocol."""
    reply: Json | None = None
    """``None`` if there was none, or if it is too large to keep."""
    hints: Sequence[Hint] = ()
    """The mistakes of form seen in this case."""
    of_form: bool = False
    """Whether they are all that is wrong, so that no rule is broken."""
    of_twins: bool = False
    """Whether the reply is right, but for a free choice in it that follows hidden cards."""
    secrets: Sequence[str] = ()
    """The rules that hide the cards which an extra key has given away."""
    timed_out: bool = False
    stderr: str = ""
    history: Sequence[Case] = field(default=(), repr=False)
    """The cases that its process has run, this one among them."""

    @property
    def request(self) -> Json:
        return dict(self.case.steps[self.index]["send"])

    @property
    def steps(self) -> list[Json]:
        """The steps up to the wrong reply, which is the last."""
        return list(self.case.steps[: self.index + 1])


class Runner:
    """Keeps an adapter running, one process after another if it must."""

    def __init__(
        self,
        launch: Launch,
        trace: Callable[[bytes], object] | None = None,
        waiting: Callable[[Case, int], object] = lambda case, index: None,
    ) -> None:
        """``trace`` gets each line of the pipes. ``waiting`` is called while a step is awaited."""
        self._launch, self._trace, self._waiting = launch, trace, waiting
        self._child: Child | None = None
        self._history: list[Case] = []
        self._breaks = self._logs_awaited = self._index = 0
        self.hints: list[Hint] = []
        """On the command and on the greeting."""
        self.start_errors: str | None = None
        """If the adapter could not be started, the last of its standard error."""
        self.gave_up: str | None = None
        """Why no more cases can be run."""

    def start(self) -> Greeting:
        """Start and greet the adapter."""
        hello, reply = {"op": "hello", "protocol": PROTOCOL}, {}
        self._history = []
        try:
            child = self._child = Child(self._launch.command, self._trace)
            reply = child.converse(lambda: child.ask(hello), self._launch.startup_timeout, object)
            return greeting.read(reply, self.hints)
        except Broken as error:
            problem, hint = str(error), error.hint
            if isinstance(error, Silent) and self._child is not None:
                hint = hints.UNFLUSHED if self._child.holds_its_reply() else hints.SLOW_START
            hint = hint or hints.about_command(self._launch.command, self._child is not None)
            self.hints += [hint] if hint else []
        except FormatError as error:
            problem = f"its reply to hello: {error}"
            self.hints += greeting.written_wrongly(reply)
        self.start_errors = self.close()
        raise NotGreeted(problem)

    def close(self, politely: bool = False) -> str:
        """End the adapter, and return the last of its standard error."""
        if self._child is None:
            return ""
        self._child.close(politely)
        child, self._child = self._child, None
        return child.stderr

    def run(self, case: Case, may_break: bool = False) -> Mismatch | None:
        """Run a case up to its first wrong reply. Call this only until the runner gives up.

        With ``may_break``, a crash does not count towards giving up.
        """
        child, history = self._child, self._history
        assert child is not None
        history.append(case)
        child.tail = b""
        if self._trace:
            self._trace(json.dumps({"case": case.id}).encode() + b"\n")
        try:
            found = child.converse(
                lambda: self._play(case, child),
                self._launch.timeout,
                lambda: self._waiting(case, self._index),
            )
        except Broken as error:
            problem = f"the adapter broke the protocol: {error}"
            found = Mismatch(case, self._index, problem, timed_out=isinstance(error, Silent))
            if error.hint:
                found = replace(found, hints=[error.hint], of_form=True)
            stderr = self.close()
            self._restart(may_break)
        else:
            if found is None:
                return None
            if child.stderr and self._logs_awaited < 20:
                self._logs_awaited += 1
                time.sleep(0.01)  # Let its standard error catch up, for the failures that get read.
            stderr = child.stderr
        if found.difference is None or "error" in (found.reply or ()):
            size = len(to_line(found.request))
            found = replace(found, hints=hints.about_size(size) or found.hints)
        return replace(found, stderr=stderr, history=history)

    def _play(self, case: Case, child: Child) -> Mismatch | None:
        """A mistake of form does not end a case, so that it cannot hide a broken rule."""
        slipped, lines, is_twins, self._index = None, [], case.is_twins, 0
        for self._index, step in enumerate(case.steps):
            reply = child.ask(step["send"])
            if is_twins:
                lines.append(child.line)
            # Python takes true for 1, and no right reply has either word outside a name.
            plain = b"true" not in child.line and b"false" not in child.line
            if plain and reply == {"ok": step.get("ok", ())}:
                continue
            if found := differences(step, reply):
                for extra in found:
                    if rules := secrets.given_away(case.steps, self._index, extra):
                        return replace(self._mismatch(case, [extra], reply, child), secrets=rules)
                saved = step["send"]["op"] == "save" and len(reply) == 1  # A name is no slip.
                meant, mistakes = (reply, []) if saved else slips.mended(step, reply)
                if real := differences(step, meant):
                    mistakes[:0] = slipped.hints if slipped else ()
                    return replace(self._mismatch(case, real, meant, child), hints=mistakes[:18])
                if slipped is None:
                    wrong = self._mismatch(case, found, reply, child)
                    slipped = replace(wrong, hints=mistakes[:9], of_form=True)
        if is_twins and not slipped and (leak := twins.leak(case, lines, child)):
            return Mismatch(case, *leak, of_twins=True)
        return slipped

    def _mismatch(self, case: Case, found: list[Difference], reply: Json, child: Child) -> Mismatch:
        root, *others = found
        problem = f"{root.field}: expected {show(root.expected)}, got {show(root.got)}{root.sizes}"
        if others:
            problem += f" (also wrong: {', '.join(other.field for other in others[:6])})"
        if len(child.line) > _REPLY_KEPT:
            return Mismatch(case, self._index, problem, root._replace(got=show(root.got)))
        return Mismatch(case, self._index, problem, root, reply)

    def _restart(self, may_break: bool) -> None:
        self._breaks += not may_break
        if self._breaks >= MAX_BREAKS:
            self.gave_up = f"the adapter broke the protocol {MAX_BREAKS} times"
            return
        try:
            self.start()
        except NotGreeted as error:
            self.gave_up = f"the adapter could not be restarted: {error}"
