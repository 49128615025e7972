"""Connectives that build one formula, where ``and``, ``all`` and ``if`` would fork a path."""

import operator
from functools import wraps

from crosshair import smt
from crosshair.libimpl.builtinslib import SymbolicBool, SymbolicInt
from crosshair.statespace import context_statespace
from crosshair.tracers import NoTracing


def untraced(function):
    """For speed, where only this module's functions touch a symbol. CrossHair refuses any other."""

    @wraps(function)
    def call(*arguments, **keywords):
        with NoTracing():
            return function(*arguments, **keywords)

    return call


def term(number):
    return number.var if type(number) is SymbolicInt else smt.int_val(int(number))


@untraced
def _join(conditions, connective, decisive):
    formulas = [c.var for c in conditions if type(c) is SymbolicBool]
    known = [c for c in conditions if type(c) is not SymbolicBool]
    assert all(type(c) is bool for c in known), known
    if decisive in known or not formulas:
        return decisive if decisive in known else not decisive
    return SymbolicBool(connective(*formulas))


def every(conditions):
    return _join([*conditions], smt.and_, False)


def some(conditions):
    return _join([*conditions], smt.or_, True)


@untraced
def no(condition):
    return (
        SymbolicBool(smt.not_(condition.var)) if type(condition) is SymbolicBool else not condition
    )


def implies(premise, conclusion):
    return some([no(premise), conclusion])


def _relation(symbolic, plain):
    @untraced
    def relate(a, b):
        if SymbolicInt not in (type(a), type(b)):
            return plain(a, b)
        numbers = all(isinstance(n, int | SymbolicInt) for n in (a, b))
        return SymbolicBool(symbolic(term(a), term(b))) if numbers else plain(0, None)

    return relate


equals, exceeds = _relation(smt.eq, operator.eq), _relation(smt.gt, operator.gt)


@untraced
def within(number, least, most):
    return no(some([exceeds(least, number), exceeds(number, most)]))


@untraced
def forks(condition):
    """A path on which the condition is true, and one on which it is false."""
    return context_statespace().smt_fork(condition.var)


def pick(index, options):
    """One path for each option. The last takes every other index."""
    for position, option in enumerate(options[:-1]):
        if index == position:
            return option
    return options[-1]
