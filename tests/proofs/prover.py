"""Turns a lemma into tests: CrossHair must confirm it, and refute it once a bug is planted."""

import inspect
import textwrap
import traceback
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from crosshair.core_and_libs import MessageType, analyze_function, run_checkables
from crosshair.enforce import EnforcedConditions
from crosshair.options import AnalysisKind, AnalysisOptionSet
from crosshair.tracers import NoTracing

from tests.proofs import stand_ins
from tests.proofs.logic import untraced
from tests.proofs.symbols import Symbols

OPTIONS = AnalysisOptionSet(
    analysis_kind=[AnalysisKind.PEP316],
    per_condition_timeout=900,  # Many times what the slowest needs, for a noisy machine.
    per_path_timeout=120,
    max_uninteresting_iterations=0,  # No limit: only exhausting the paths ends a proof.
    report_all=True,
)


@dataclass
class Bug:
    """One edit of a function."""

    name: str
    function: object
    old: str
    new: str
    players: int = 3

    @contextmanager
    def planted(self):
        function = inspect.unwrap(getattr(self.function, "fget", self.function))
        source, original = textwrap.dedent(inspect.getsource(function)), function.__code__
        assert source.count(self.old) == 1, f"{self.old!r} is not once in {original.co_name}"
        edited = compile(source.replace(self.old, self.new), f"<{self.name}>", "exec")
        function.__code__ = [c for c in edited.co_consts if inspect.iscode(c)][-1]
        try:
            yield
        finally:
            function.__code__ = original


@untraced
def _look_for_no_contracts(x):
    """CrossHair would search each function called for a contract, which doubles the time."""
    x.stand_in(EnforcedConditions, "trace_call", lambda *_: None)


def analyse(lemma, players):
    """CrossHair's verdict, and its account of it, with the values of any counterexample."""
    found = []

    def holds() -> bool:
        """post: _"""
        with Symbols(players) as x:
            _look_for_no_contracts(x)
            stand_ins.put_in(x)
            error = ""
            try:
                if lemma(x) and x.untouched():
                    return True
            except Exception:
                with NoTracing():
                    error = traceback.format_exc()
            values = x.values()
            with NoTracing():
                shown = ", ".join(f"{name}={value!s}" for name, value in values.items())
                found.append(f"Counterexample, with {players} players: {shown}\n{error}")
            return False

    (message,) = run_checkables(analyze_function(holds, OPTIONS))
    return message.state, "\n".join([message.message, message.traceback, *found[-1:]])


def proof(*bugs, players=(3, 4)):
    """The lemma takes the symbols of a path. Its docstring holds its claim and its assumptions."""
    assert bugs
    cases = [pytest.param(count, None, id=f"{count} players") for count in players]
    cases += [pytest.param(bug.players, bug, id=f"refutes {bug.name}") for bug in bugs]

    def make_test(lemma):
        def test(players, bug):
            if bug is None:
                state, account = analyse(lemma, players)
                if state is not MessageType.CONFIRMED:
                    pytest.fail(account, pytrace=False)
            else:
                with bug.planted():
                    state, account = analyse(lemma, players)
                assert state is MessageType.POST_FAIL and "Counterexample" in account, account
                assert "Traceback" not in account, account

        return pytest.mark.proof(pytest.mark.parametrize(("players", "bug"), cases)(test))

    return make_test
