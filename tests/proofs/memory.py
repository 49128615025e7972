"""What a value holds, so that the prover can tell that nothing has changed it."""

import gc
import operator
import sys
from collections.abc import Iterator
from types import FunctionType, ModuleType

from tests.proofs.logic import untraced
from tests.proofs.stand_ins import is_symbol

_CORE = tuple(
    f"poker10_ref.{name}" for name in "_values _rules _engine _json _game record wire".split()
)
_PYTHONS = "__builtins__", "__loader__", "__spec__"
_HOLDERS = []
"""Whatever held a part of the core's memory when the proof began."""


def _opens(value):
    """Any data but the harness's, and the package's own functions and classes."""
    if issubclass(type(value), type | FunctionType):
        return value.__module__ and value.__module__.startswith("poker10_ref")
    # `_abc` holds the cache of `isinstance`.
    foreign = str(type(value).__module__).startswith(("tests.proofs", "crosshair", "_abc"))
    return not foreign and type(value) is not ModuleType


@untraced
def contents(*values, classes=False):
    """Each object that can be reached from these."""
    found, opened = [*values], set()
    for part in found:
        if id(part) in opened or not _opens(part) or (isinstance(part, type) and not classes):
            continue
        opened.add(id(part))
        if type(part) is FunctionType:
            found += part.__closure__, part.__defaults__, part.__kwdefaults__, vars(part)
        else:
            getattr(part, "__dict__", None)  # Python makes it on first use.
            found += [*part] if type(part) is dict else []  # The collector skips keys of text.
            found += gc.get_referents(part)
    return found


def _namespaces():
    return [vars(module) for name, module in sys.modules.items() if name.startswith(_CORE)]


def core_memory():
    """All that the core keeps from one call to the next."""
    kept = [item for names in _namespaces() for item in names.items() if item[0] not in _PYTHONS]
    found = contents(*[part for item in kept for part in item], classes=True)
    _HOLDERS[:] = {id(one): one for one in _namespaces() + found if _opens(one)}.values()
    return found


@untraced
def surroundings(frame, values):
    """What a function that this frame calls could change, and find again at its next call.

    That is these values, the variables of the core's running functions, and the core's memory.
    """
    running = [*values]
    while frame:
        if frame.f_globals.get("__name__", "").startswith(_CORE):
            running += frame.f_locals.values()
        frame = frame.f_back
    return contents(*running), gc.get_referents(*_HOLDERS)


def _same(now, before):
    return len(now) == len(before) and all(map(operator.is_, now, before))


def undisturbed(now, before):
    """Whether some surroundings are as they were."""
    return unchanged(now[0], before[0]) and _same(now[1], before[1])


def unchanged(now, before):
    """An iterator counts as changed, since it may keep its place where nothing shows it."""
    hidden = any(isinstance(one, Iterator) and not is_symbol(one) for one in now)
    return not hidden and _same(now, before)
