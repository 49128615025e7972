"""Watches each instruction that could tell a stand-in from the real value without asking it.

Those are ``is``, ``match``, ``in``, ``for``, a lookup, an f-string, a handler of exceptions, and a
call of anything written in C. Each is given the real value's answer, or is refused. This replaces
all of CrossHair's own patches, which answer every call, and not always as Python does.
"""

import dataclasses
import dis
import itertools
import sys
from _abc import _abc_instancecheck, _abc_subclasscheck
from _thread import LockType, allocate_lock
from enum import Enum
from functools import cache, reduce
from pathlib import Path
from types import (
    BuiltinFunctionType,
    FunctionType,
    MappingProxyType,
    MemberDescriptorType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
)

import crosshair.core_and_libs  # It registers the patches that are cleared below.
from crosshair import core
from crosshair.libimpl.builtinslib import SymbolicBool, SymbolicInt
from crosshair.tracers import COMPOSITE_TRACER, TracingModule, call_stack_info
from crosshair.tracers import frame_stack_read as read
from crosshair.tracers import frame_stack_write as write

from poker10_ref import Poker10Error
from tests.proofs.lists import Items, Loop
from tests.proofs.logic import REFUSALS, either, exceeds, forks, refuse
from tests.proofs.stand_ins import (
    NUMBERS,
    OneOf,
    SymbolSet,
    Text,
    Token,
    among,
    example,
    inert,
    is_symbol,
    lift,
    sort,
)

# Calls

_DATA = str, bytes, int, range, tuple, list, dict, set, frozenset, MappingProxyType

HARMLESS = {
    *(abs, all, any, bool, dict, divmod, frozenset, issubclass, next, range, reversed, slice, sum),
    *(zip, itertools.chain, itertools.combinations, itertools.pairwise, itertools.product),
    *(object.__new__, tuple.__new__, object.__setattr__, super, dict.fromkeys),
    *(BaseException.__init__, ValueError.__init__),
    *(MemberDescriptorType.__get__, MemberDescriptorType.__set__),
    *(LockType.__exit__, LockType.locked, allocate_lock),
    *(_abc_instancecheck, _abc_subclasscheck),
    *(
        method
        for kind in _DATA
        for name, method in vars(kind).items()
        if type(method) is MethodDescriptorType and not name.startswith("_")
    ),
}
"""Written in C, and called as they are: they hand a value on, ask it, or raise ``TypeError``."""


def _looking(function):
    """One that looks at its first argument."""

    def call(*arguments, **keywords):
        if not arguments or not is_symbol(arguments[0]):
            return function(*arguments, **keywords)
        if keywords or type(arguments[0]) is not OneOf:
            refuse(f"{function.__name__} of a {type(arguments[0]).__name__}")
        return lift(function, *arguments)

    return call


def _keyed(function):
    """One that calls its ``key`` from C, where the guard would not see it."""
    return lambda *given, key=None, **others: function(*given, key=key and guarded(key), **others)


def _extreme(function, is_beaten):
    """``max`` or ``min``. Of integers it is one number, where each comparison would fork."""

    def call(*given, **keywords):
        items = [*given[0]] if len(given) == 1 else given
        if keywords or not items or not {*map(type, items)} <= {int, SymbolicInt}:
            return _keyed(function)(items, **keywords)
        return reduce(lambda best, other: either(is_beaten(best, other), other, best), items)

    return call


def _walking(function, method):
    """One that walks a list, which may be of any length."""

    def call(*given, **keywords):
        if given and isinstance(given[0], Items):
            return method(*given, **keywords)
        return function(*given, **keywords)

    return call


def _int(*given):
    if len(given) == 1 and isinstance(given[0], Token):
        return given[0]._number()
    if len(given) == 1 and type(given[0]) in NUMBERS:
        return given[0] if type(given[0]) is SymbolicInt else either(given[0], 1, 0)
    return _looking(int)(*given)


def _str(*given):
    if len(given) == 1 and type(given[0]) in (SymbolicInt, Text):
        return Text(*given)
    return _looking(str)(*given)


def _len(value):
    return value._size() if isinstance(value, Token) else _looking(len)(value)


def _set(items=()):
    items = [*items]
    return SymbolSet(items) if items and all(type(one) is OneOf for one in items) else set(items)


def _map(function, *lists):
    if len(lists) == 1 and isinstance(lists[0], Items):
        return lists[0]._map(guarded(function))
    return map(guarded(function), *lists)


def _join(separator, parts):
    if isinstance(parts, Items):
        separator.join([example(parts._item())])
        return Text((separator, parts._as(())))
    parts = [*parts]
    if not any(type(part) is Text for part in parts):
        return separator.join(parts)
    separator.join(map(example, parts))
    return Text(*[one for part in parts for one in (separator, part)][1:])


def _get(table, key, default=None):
    return lift(lambda one: dict.get(table, one, default), key)


def _new_str(kind, *given):
    return lift(lambda one: str.__new__(kind, one), *given) if given else str.__new__(kind)


ANSWERED = {
    **{one: _looking(one) for one in (ascii, format, getattr, hasattr, ord, repr)},
    dict.get: lambda table, key, *default: (
        _get(table, key, *default) if type(key) is OneOf else dict.get(table, key, *default)
    ),
    enumerate: _walking(enumerate, Items._numbered),
    filter: lambda function, items: filter(function and guarded(function), items),
    int: _int,
    isinstance: lambda value, kinds: isinstance(example(value), kinds),
    iter: lambda items: iter(items),
    len: _len,
    list: _walking(list, lambda items: items._as([])),
    list.sort: _keyed(list.sort),
    map: _map,
    max: _extreme(max, lambda best, other: exceeds(other, best)),
    min: _extreme(min, exceeds),
    set: _set,
    sorted: _keyed(sort),
    str: _str,
    str.__new__: _new_str,
    str.join: _join,
    tuple: _walking(tuple, lambda items: items._as(())),
    type: lambda value: type(example(value)),
}
"""Written in C, and replaced by what gives the real answer for a stand-in too."""


@cache
def _made_in_python(kind):
    """Whether all that a class has from C is plain data."""
    in_c = [base for base in kind.__mro__ if base.__flags__ & 1 << 8]  # The immutable types.
    return issubclass(kind, BaseException) or (kind not in in_c and {*in_c} <= {object, *_DATA})


def _unbound(function):
    """A method of C as its class has it, and the value that it is bound to."""
    if type(function) is MethodWrapperType:
        return vars(function.__objclass__)[function.__name__], [function.__self__]
    if type(function) is BuiltinFunctionType:
        owner = function.__self__
        if not isinstance(owner, ModuleType | type | None):
            methods = (vars(base).get(function.__name__) for base in type(owner).__mro__)
            return next(m for m in methods if type(m) is MethodDescriptorType), [owner]
    return function, []


def guarded(function):
    """What to call in a function's place. Python is called as it is, since the guard sees it."""
    if type(function) is FunctionType:
        return function
    if type(function) is MethodType:
        return MethodType(guarded(function.__func__), function.__self__)
    unbound, bound = _unbound(function)
    if unbound in ANSWERED:
        return MethodType(ANSWERED[unbound], *bound) if bound else ANSWERED[unbound]
    if unbound in HARMLESS or (isinstance(function, type) and _made_in_python(function)):
        return function
    refuse(f"a call of {function!r}, which the guard does not know")


def _call(frame, opcode):
    place, function, _ = call_stack_info(frame, opcode)
    if type(function) is not FunctionType:
        write(frame, place, guarded(function))


# Other instructions


def _argument(frame):
    return frame.f_code.co_code[frame.f_lasti + 1]


def _is_alone(value):
    """Whether no other object is equal to it, so that ``is`` means the same in every game."""
    return isinstance(value, type | bool | Enum | type(dataclasses._FIELD) | None)


def _is(frame, _):
    a, b = read(frame, -2), read(frame, -1)
    if (_is_alone(a) or _is_alone(b)) and {type(a), type(b)}.isdisjoint([OneOf, SymbolicBool]):
        return
    if type(example(a)) is not type(example(b)):
        same = False
    elif _is_alone(example(a)):
        same = forks(_equal_alone(a, b))
    else:
        refuse(f"`is` between two of {type(example(a)).__name__}, which may be copies")
    write(frame, -2, True)
    write(frame, -1, same)


def _equal_alone(a, b):
    if isinstance(example(a), bool):
        return forks(a) == forks(b)
    return a == b


def _is_plain(value):
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return type(value) is OneOf or isinstance(value, str)


def _contains(frame, _):
    item, options = read(frame, -2), read(frame, -1)
    if type(item) is OneOf and type(options) in (dict, set, frozenset, MappingProxyType, str):
        found = lift(options.__contains__, item)
    elif type(options) in (tuple, list) and _is_plain((item, *options)):
        found = among(item, options)
    else:
        return
    write(frame, -2, True)
    write(frame, -1, (forks(found),))


def _subscript(frame, _):
    table, key = read(frame, -2), read(frame, -1)
    if type(key) is OneOf and type(table) in (dict, MappingProxyType):
        write(frame, -2, (lift(table.__getitem__, key),))
        write(frame, -1, 0)


def _attribute(frame, _):
    if is_symbol(owner := read(frame, -1)):
        name = frame.f_code.co_names[_argument(frame)]
        if type(owner) in NUMBERS or name.startswith("_"):
            refuse(f"the attribute {name} of a {type(owner).__name__}")


def _match_class(frame, _):
    if is_symbol(subject := read(frame, -3)):
        has_parts = _argument(frame) or read(frame, -1)
        if has_parts and isinstance(example(subject), read(frame, -2)):
            refuse("a pattern that takes a symbol apart")
        write(frame, -3, example(subject))


def _match_shape(frame, _):
    if is_symbol(subject := read(frame, -1)) and not isinstance(example(subject), int | str):
        refuse("a pattern that takes a symbol apart")


def _operator(frame, _):
    mixed = isinstance(read(frame, -2), str) and is_symbol(read(frame, -1))
    if mixed and "%" in dis._nb_ops[_argument(frame)][1]:  # It takes a stand-in for a mapping.
        refuse("% of a string and a symbol")


def _plus(frame, _):
    if type(value := read(frame, -1)) is SymbolicBool:  # CrossHair would leave it a truth value.
        write(frame, -1, either(value, 1, 0))


def _then_text(frame, parts):
    COMPOSITE_TRACER.set_postop_callback(lambda: write(frame, -1, Text(*parts)), frame)


def _format(frame, _):
    place, spec = (-2, read(frame, -1)) if _argument(frame) & 4 else (-1, "")
    if type(value := read(frame, place)) in (SymbolicInt, Text):
        if _argument(frame) & 3 or inert(spec) not in ("", "d", ","):
            refuse("this format of a symbol")
        write(frame, place, example(value))
        _then_text(frame, [value])


def _build_string(frame, _):
    parts = [read(frame, place) for place in range(-_argument(frame), 0)]
    if any(type(part) is Text for part in parts):
        for place in range(-len(parts), 0):
            write(frame, place, "")
        _then_text(frame, parts)


def _iterate(frame, _):
    if isinstance(items := read(frame, -1), Items):
        write(frame, -1, Loop(items))


def _next_turn(frame, _):
    if (
        type(loop := read(frame, -1)) is Loop
        and loop._turn
        and frame.f_code.co_name == "<listcomp>"
    ):
        write(frame, -2, loop._collect(read(frame, -2)))


def _handle(frame, _):
    """A stand-in that C will not take raises an error that the real value does not."""
    if not isinstance(error := read(frame, -1), Poker10Error):
        REFUSALS.append(f"a handler that met a {type(error).__name__}")  # No raising at this point.


_WATCHED = {
    "BINARY_OP": _operator,
    "BINARY_SUBSCR": _subscript,
    "BUILD_STRING": _build_string,
    "CALL": _call,
    "CALL_FUNCTION_EX": _call,
    "CONTAINS_OP": _contains,
    "FORMAT_VALUE": _format,
    "FOR_ITER": _next_turn,
    "GET_ITER": _iterate,
    "IS_OP": _is,
    "LOAD_ATTR": _attribute,
    "LOAD_METHOD": _attribute,
    "MATCH_CLASS": _match_class,
    "MATCH_MAPPING": _match_shape,
    "MATCH_SEQUENCE": _match_shape,
    "PUSH_EXC_INFO": _handle,
    "STORE_GLOBAL": lambda *_: refuse("a change to a global variable"),
    "UNARY_POSITIVE": _plus,
}
_HANDLERS = {code: _WATCHED[name] for name, code in dis.opmap.items() if name in _WATCHED}


@cache
def _is_trusted(file):
    """CrossHair, the harness and the model. The lemmas are watched, like all other code."""
    path = Path(file)
    if path.parent == Path(__file__).parent:
        return not path.name.startswith("test_")
    return path.is_relative_to(Path(crosshair.__file__).parent)


class Guard(TracingModule):
    opcodes_wanted = frozenset(_HANDLERS)
    watching = False

    def __call__(self, frame, code, opcode):
        if _is_trusted(frame.f_code.co_filename):
            frame.f_trace_opcodes = False
        elif Guard.watching:
            _HANDLERS[opcode](frame, opcode)


core._reset_all_registrations()
if sys.version_info[:2] == (3, 11):  # Any Python may list the lemmas, but only this one runs them.
    assert len(_HANDLERS) == len(_WATCHED)
    core.register_opcode_patch(Guard())
