"""The first promise: a program written against a release keeps working."""

import enum
import importlib
import inspect
import re
import types
import typing

import pytest

from tests.helpers import ROOT
from tools import commands

NAMES = "scoring wire record strategies text pictures bots encoding analysis".split()
MODULES = ["poker10_ref", *(f"poker10_ref.{name}" for name in NAMES)]
PINNED = ROOT / "tests" / "public_api.txt"


def signature(function):
    """Names, kinds and defaults: what a call depends on."""
    found = inspect.signature(function)
    bare = [
        parameter.replace(annotation=parameter.empty) for parameter in found.parameters.values()
    ]
    text = str(found.replace(parameters=bare, return_annotation=found.empty))
    return re.sub(r"house_rules=house_rules\(\)|house_rules=one_of\(.*", "house_rules=...)", text)


def describe(name, value):
    if isinstance(value, types.ModuleType):
        yield f"{name}: module"
    elif isinstance(value, types.UnionType) or typing.get_origin(value) is typing.Union:
        yield from (f"{name} includes {kind.__name__}" for kind in typing.get_args(value))
    elif not callable(value):
        yield f"{name}: {type(value).__name__}"
    elif not isinstance(value, type):
        yield name + signature(value)
    elif issubclass(value, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
    elif issubclass(value, Exception):
        above = [kind for kind in value.__mro__[1:] if kind.__name__ != "Refusal"]
        yield f"{name} is a {above[0].__name__}"
        fields = {
            key for kind in value.__mro__[:-4] for key in [*kind.__annotations__, *vars(kind)]
        }
        yield from (f"{name}.{field}" for field in sorted(fields) if field[0] != "_")
    else:
        if value.__name__ != "State":  # It has no constructor.
            yield name + signature(value)
        for key in dict.fromkeys([*getattr(value, "_fields", ()), *vars(value)]):
            if key[0] != "_":
                member = getattr(value, key)
                yield f"{name}.{key}{signature(member) if callable(member) else ''}"


def public():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))
    for command, parser in commands.parsers().items():
        for action in parser._actions[2:]:  # After --help and --version.
            yield from (f"poker10 {command} {w}" for w in action.option_strings or [action.dest])


@pytest.fixture(scope="module")
def pinned():
    return {line for line in PINNED.read_text("utf-8").splitlines() if not line.startswith("#")}


def test_nothing_released_has_gone_or_changed(pinned):
    assert sorted(pinned - set(public())) == []


def test_nothing_is_exported_by_accident(pinned):
    assert sorted(set(public()) - pinned) == [], f"add these to {PINNED.name}, for good"
