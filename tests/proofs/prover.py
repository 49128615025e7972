"""Turns a lemma into tests: CrossHair must confirm it, and refute it once a bug is planted."""

import inspect
import re
import textwrap
import traceback
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

import pytest
from crosshair import smt
from crosshair.core_and_libs import MessageType, analyze_function, run_checkables
from crosshair.enforce import EnforcedConditions
from crosshair.libimpl.builtinslib import ModelingDirector, SymbolicBool
from crosshair.options import AnalysisKind, AnalysisOptionSet
from crosshair.statespace import StateSpace
from crosshair.tracers import NoTracing

from poker10_ref._rules import ranking
from tests.proofs.guard import Guard
from tests.proofs.lists import UNFINISHED
from tests.proofs.logic import KNOWN_TERMS, REFUSALS, Refused, refuse, term, untraced
from tests.proofs.memory import core_memory, unchanged
from tests.proofs.stand_ins import inert, lift
from tests.proofs.symbols import Symbols, Witness

OPTIONS = AnalysisOptionSet(
    analysis_kind=[AnalysisKind.PEP316],
    per_condition_timeout=900,  # Many times what the slowest needs, for a noisy machine.
    per_path_timeout=120,
    max_uninteresting_iterations=0,  # No limit: only exhausting the paths ends a proof.
    report_all=True,
)
_REAL = "It fails on these real values too.\n"
_REFUSED = "The harness refuses"


@dataclass
class Bug:
    """One edit of a function. The proof finds real values on which it is wrong, or refuses it."""

    name: str
    function: object
    old: str
    new: str
    players: int = 3
    refused: bool = False

    @contextmanager
    def planted(self):
        function = inspect.unwrap(getattr(self.function, "fget", self.function))
        source, original = textwrap.dedent(inspect.getsource(function)), function.__code__
        assert source.count(self.old) == 1, f"{self.old!r} is not once in {original.co_name}"
        cells = ", ".join(original.co_freevars)  # An inner function keeps its outer variables.
        source = textwrap.indent(source.replace(self.old, self.new), "    ")
        source = f"def outer({cells}):\n    global {original.co_name}\n{source}"
        edited = compile(source, f"<{self.name}>", "exec")
        for _ in "outer", "inner":
            edited = [one for one in edited.co_consts if inspect.iscode(one)][-1]
        function.__code__ = edited
        try:
            yield
        finally:
            function.__code__ = original


def _each_small_value(find, space, number, *others, **keywords):
    """C takes no symbol, so CrossHair tries each value in turn. That must come to an end."""
    with NoTracing():
        if space.is_possible(smt.gt(smt.abs_(number), term(64))):
            refuse("a number of any size, where only a real one will do")
    return find(space, number, *others, **keywords)


@untraced
def _prepare(x):
    find, height = StateSpace.find_model_value, ranking.height
    x.stand_in(StateSpace, "find_model_value", lambda *a, **k: _each_small_value(find, *a, **k))
    x.stand_in(ModelingDirector, "choose", lambda *_: refuse("a float made of a symbol"))
    # CrossHair would search each function called for a contract, which doubles the time.
    x.stand_in(EnforcedConditions, "trace_call", lambda *_: None)
    # The real function, run on each rank: its `if` would fork at each of eight cards.
    x.stand_in(ranking, "height", lambda mode, rank: lift(partial(height, inert(mode)), rank))


def fault_of(lemma, x):
    """Why the lemma fails on this path, or nothing."""
    REFUSALS.clear()
    UNFINISHED.clear()
    try:
        try:
            Guard.watching = True
            result = lemma(x)
        finally:
            Guard.watching = False
        assert not UNFINISHED, "a loop was left before its end"
        assert type(result) in (bool, SymbolicBool), "a lemma must return a truth value"
        fault = "" if result and x.untouched() else "The lemma is false."
    except (Exception, Refused):
        with NoTracing():
            fault = traceback.format_exc()
    return f"{fault}\n{_REFUSED} {REFUSALS[0]}." if REFUSALS else fault


@untraced
def _on_real_values(lemma, players, values):
    with Witness(players, values) as x:
        return fault_of(lemma, x)


def analyse(lemma, players, witnesses=None):
    """CrossHair's verdict, and its account of it, with the values of any counterexample.

    Given a dict, it runs each path again on real values, and keeps those of each moment there.
    """
    found, before = [], core_memory()

    @untraced
    def passes(x, fault, values):
        if values is None:
            found.append("An assumption cannot be met.")
        elif fault:
            again = _on_real_values(lemma, players, values)
            real = _REAL * (again != "" and _REFUSED not in again)
            found.append(f"Counterexample, with {players} players: {_shown(values)}\n{real}{fault}")
        elif witnesses is not None:
            witnesses.setdefault(x.moment, values)
            if fault := _on_real_values(lemma, players, values):
                found.append(f"A witness fails, with {players} players: {_shown(values)}\n{fault}")
        return not found

    def holds() -> bool:
        """post: _"""
        with Symbols(players) as x:
            _prepare(x)
            fault = fault_of(lemma, x)
        return passes(x, fault, x.solution())

    KNOWN_TERMS.clear()
    (message,) = run_checkables(analyze_function(holds, OPTIONS))
    if not unchanged(core_memory(), before):
        return MessageType.POST_FAIL, f"{_REFUSED} a core that remembers an earlier call."
    return message.state, "\n".join([message.message, message.traceback, *found])


def _shown(values):
    return ", ".join(f"{name}={value!s}" for name, value in values.items())


def proof(*bugs, players=(3, 4), at=lambda players: [None]):
    """The lemma takes the symbols of a path. Its docstring holds its claim and its assumptions.

    ``at`` gives the moments that it claims, each of which must have a witness. ``pytest -rP``
    shows them.
    """
    assert bugs
    cases = [pytest.param(count, None, id=f"{count} players") for count in players]
    cases += [pytest.param(bug.players, bug, id=f"refutes {bug.name}") for bug in bugs]

    def make_test(lemma):
        def test(players, bug):
            if bug is None:
                state, account = analyse(lemma, players, witnesses := {})
                if state is not MessageType.CONFIRMED:
                    pytest.fail(account, pytrace=False)
                assert set(witnesses) == set(at(players)), set(witnesses) ^ set(at(players))
                for moment, values in witnesses.items():
                    print(f"Witness{f' at {moment}' if moment else ''}: {_shown(values)}")
            else:
                with bug.planted():
                    state, account = analyse(lemma, players)
                assert state is MessageType.POST_FAIL, account
                assert (_REFUSED if bug.refused else _REAL) in account, account
                assert bug.refused or not re.search(r"(?m)^(Name|Syntax|Type)Error", account), (
                    account
                )

        return pytest.mark.proof(pytest.mark.parametrize(("players", "bug"), cases)(test))

    return make_test
