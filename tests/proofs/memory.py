"""What a value holds, so that the prover can tell that nothing has changed it."""

import gc
import operator
from collections.abc import Iterator
from types import FunctionType, ModuleType

from tests.proofs.logic import untraced
from tests.proofs.stand_ins import is_symbol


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


def unchanged(now, before):
    """An iterator counts as changed, since it may keep its place where nothing shows it."""
    hidden = any(isinstance(one, Iterator) and not is_symbol(one) for one in now)
    return not hidden and len(now) == len(before) and all(map(operator.is_, now, before))
