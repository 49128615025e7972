"""Connectives that build one formula, where ``and``, ``all`` and ``if`` would fork a path."""

import operator
import sys
from functools import wraps

from crosshair import smt
from crosshair.libimpl.builtinslib import SymbolicBool, SymbolicInt
from crosshair.statespace import context_statespace
from crosshair.tracers import NoTracing

REFUSALS = []
"""What was refused on this path. The prover reads it, so catching the error saves no proof."""

KNOWN_TERMS = {}
"""The terms and tables of one proof. Each path asks for the same ones, and Z3 is slow to build."""


class Refused(BaseException):
    """Something was done that the harness cannot vouch for."""


def refuse(what):
    REFUSALS.append(what)
    raise Refused(what)


def untraced(function):
    """For speed, where only the harness touches a symbol. CrossHair refuses its own arithmetic."""

    @wraps(function)
    def call(*arguments, **keywords):
        sys._getframe().f_trace_opcodes = False
        with NoTracing():
            return function(*arguments, **keywords)

    return call


def remembered(key, make, kept=None):
    """``make()``, once in a proof. Whatever the key holds the address of must be ``kept``."""
    if key not in KNOWN_TERMS:
        KNOWN_TERMS[key] = make(), kept
    return KNOWN_TERMS[key][0]


def build(connective, *terms):
    key = connective, *[one.ast.value for one in terms]
    return remembered(key, lambda: connective(*terms), terms)


def term(number):
    if type(number) is SymbolicInt:
        return number.var
    return remembered(operator.index(number), lambda: smt.int_val(int(number)))


@untraced
def _join(conditions, connective, decisive):
    formulas = [c.var for c in conditions if type(c) is SymbolicBool]
    known = [c for c in conditions if type(c) is not SymbolicBool]
    assert all(type(c) is bool for c in known), known
    if decisive in known or not formulas:
        return decisive if decisive in known else not decisive
    return SymbolicBool(build(connective, *formulas))


def every(conditions):
    return _join([*conditions], smt.and_, False)


def some(conditions):
    return _join([*conditions], smt.or_, True)


@untraced
def no(condition):
    if type(condition) is SymbolicBool:
        return SymbolicBool(build(smt.not_, condition.var))
    return not condition


def implies(premise, conclusion):
    return some([no(premise), conclusion])


def _relation(symbolic, plain):
    @untraced
    def relate(a, b):
        if SymbolicInt not in (type(a), type(b)):
            return plain(a, b)
        numbers = all(isinstance(n, int | SymbolicInt) for n in (a, b))
        return SymbolicBool(build(symbolic, term(a), term(b))) if numbers else plain(0, None)

    return relate


equals, exceeds = _relation(smt.eq, operator.eq), _relation(smt.gt, operator.gt)


@untraced
def within(number, least, most):
    return no(some([exceeds(least, number), exceeds(number, most)]))


@untraced
def either(condition, a, b):
    """``a if condition else b``, of two numbers, as one number."""
    if type(condition) is bool:
        return a if condition else b
    return SymbolicInt(build(smt.ite, condition.var, term(a), term(b)))


@untraced
def forks(condition):
    """A path on which the condition is true, and one on which it is false."""
    return condition if type(condition) is bool else context_statespace().smt_fork(condition.var)


@untraced
def pick(index, options):
    """One path for each option. The last takes every other index."""
    *others, last = options
    return next((one for at, one in enumerate(others) if forks(equals(index, at))), last)
