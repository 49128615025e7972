"""Turns a lemma into a test: CrossHair must confirm it, and refute it once a bug is planted."""

import inspect
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from crosshair.core_and_libs import MessageType, analyze_function, run_checkables
from crosshair.options import AnalysisKind, AnalysisOptionSet

OPTIONS = AnalysisOptionSet(
    analysis_kind=[AnalysisKind.PEP316],
    per_condition_timeout=900,  # Several times what the slowest needs, for a noisy machine.
    per_path_timeout=120,
    max_uninteresting_iterations=0,  # No limit: only exhausting the paths ends a proof.
    report_all=True,
)


@dataclass
class Bug:
    """One edit of a shipped function."""

    function: object
    old: str
    new: str

    @contextmanager
    def planted(self):
        source, original = inspect.getsource(self.function), self.function.__code__
        assert source.count(self.old) == 1, f"{self.old!r} is not once in {original.co_name}"
        scope = {}
        exec(source.replace(self.old, self.new), self.function.__globals__, scope)
        self.function.__code__ = scope[original.co_name].__code__
        try:
            yield
        finally:
            self.function.__code__ = original


def analyse(lemma):
    (message,) = run_checkables(analyze_function(lemma, OPTIONS))
    return message


def proof(*bugs):
    """The lemma's docstring holds its claim and its contract."""
    assert bugs

    def make_test(lemma):
        def test():
            message = analyse(lemma)
            assert message.state is MessageType.CONFIRMED, f"{message.message}\n{message.traceback}"
            for bug in bugs:
                with bug.planted():
                    message = analyse(lemma)
                assert message.state is MessageType.POST_FAIL, f"{bug}: {message.message}"

        return pytest.mark.proof(test)

    return make_test


def every(conditions):
    """`all`, without a fork for each symbolic condition."""
    result = True
    for condition in conditions:
        result = result & condition
    return result


def some(conditions):
    """`any`, without a fork for each symbolic condition."""
    result = False
    for condition in conditions:
        result = result | condition
    return result


def within(number, least, most):
    return (least <= number) & (number <= most)


def implies(premise, conclusion):
    return (premise == False) | conclusion  # noqa: E712  (`not` would fork.)


def pick(index, options):
    """One path for each option. The last takes every other index."""
    for position, option in enumerate(options[:-1]):
        if index == position:
            return option
    return options[-1]
