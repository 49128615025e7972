"""The API reference, made from each public module's ``__all__``.

It writes the directives itself: autodoc would show private bases and modules, expand ``Action``
into its members, print defaults in full and leave out the fields that a class inherits.
"""

import dataclasses
import inspect
import re
import sys
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from importlib import import_module
from textwrap import indent
from types import UnionType
from typing import Any, get_type_hints

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.inspect import DefaultValue, stringify_signature
from sphinx.util.typing import stringify_annotation

import poker10_ref
from tools.rulebook.language import Language


def _ours(thing: object) -> bool:
    return str(getattr(thing, "__module__", "")).startswith("poker10_ref")


def _type(annotation: Any) -> str:
    """A type, or the text of a signature, with public names."""
    text = re.sub(r"\bst\.", "~hypothesis.strategies.", stringify_annotation(annotation, "smart"))
    for alias in ("Action", "Move"):
        text = text.replace(stringify_annotation(getattr(poker10_ref, alias), "smart"), alias)
    return re.sub(r"~?poker10_ref[\w.]*\.", "", text)


def _value(value: object) -> str:
    """A default as one would type it, or ``...`` if that is long."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if dataclasses.is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
        parts = (f"{field.name}={_value(one)}" for field, one in given if one != field.default)
        return f"{type(value).__name__}({', '.join(parts)})"
    return text if re.fullmatch(r"[^<]{1,20}", text := repr(value)) else "..."


def _signature(function: Any, typed: bool = True) -> str:
    found = inspect.signature(function, eval_str=True)
    parameters = [
        one if one.default is one.empty else one.replace(default=DefaultValue(_value(one.default)))
        for one in found.parameters.values()
        if one.name != "self"
    ]
    returns = not isinstance(function, type)
    return _type(stringify_signature(found.replace(parameters=parameters), typed, returns, True))


def _notes(module: str) -> dict[tuple[str, str], list[str]]:
    """The docstrings that follow assignments, by class and name."""
    return ModuleAnalyzer.for_module(module).find_attr_docs()


def _directive(kind: str, signature: str, *body: str, **options: str) -> str:
    head = "".join(f"\n   :{name}: {value}".rstrip() for name, value in options.items())
    return f".. py:{kind}:: {signature}{head}\n\n" + indent("\n\n".join(body), "   ") + "\n"


def _members(cls: type) -> Iterator[str]:
    """The public fields, properties and methods that this package gives a class."""
    lineage = [one for one in reversed(cls.__mro__) if _ours(one)]

    def note(name: str) -> str:
        found = (_notes(one.__module__).get((one.__name__, name), []) for one in lineage)
        return max(map("\n".join, found), key=len)

    if issubclass(cls, Enum):
        for one in cls:
            yield _directive("attribute", one.name, note(one.name), value=repr(one.value))
        return
    fields = get_type_hints(cls)
    for name, annotation in fields.items():
        if not name.startswith("_"):
            yield _directive("attribute", name, note(name), type=_type(annotation))
    for name, member in {k: v for one in lineage for k, v in vars(one).items()}.items():
        if name.startswith("_") or name in fields:
            continue
        if isinstance(member, property | cached_property):
            getter = member.fget if isinstance(member, property) else member.func
            kind = _type(get_type_hints(getter)["return"])
            yield _directive("property", name, inspect.getdoc(getter) or "", type=kind)
        elif callable(method := getattr(cls, name)):
            flags = {} if inspect.isfunction(member) else {type(member).__name__: ""}
            yield _directive(
                "method", name + _signature(method), inspect.getdoc(method) or "", **flags
            )


def _entry(name: str, thing: Any, note: str) -> str:
    if isinstance(thing, UnionType):
        members = " | ".join(map(_type, thing.__args__))
        return _directive("type", name, note, canonical=members)
    if not callable(thing):
        short = {} if _value(thing) == "..." else {"value": _value(thing)}
        return _directive("data", name, note, **short)
    text = inspect.getdoc(thing) or ""
    if not isinstance(thing, type):
        return _directive("function", name + _signature(thing), text)
    if issubclass(thing, Exception):
        above = next(
            k for k in thing.__mro__[1:] if k.__name__ in poker10_ref.__all__ or not _ours(k)
        )
        kind = f":exc:`{above.__name__}`" if _ours(above) else f"``{above.__name__}``"
        return _directive("exception", name, text, f"A kind of {kind}.", *_members(thing))
    if not issubclass(thing, Enum) and thing is not poker10_ref.State:
        name += _signature(thing, typed=not get_type_hints(thing))
    return _directive("class", name, text, *_members(thing))


def _note(name: str, thing: object) -> str:
    """A constant's docstring, from whichever module of the package assigns it."""
    for module in [one for one in sys.modules if one.startswith("poker10_ref")]:
        if vars(sys.modules[module]).get(name) is thing and ("", name) in _notes(module):
            return "\n".join(_notes(module)["", name])
    return ""


def _rst(module: str, wanted: list[str], head: str) -> Iterator[str]:
    things = {name: getattr(import_module(module), name) for name in wanted}
    entries = (_entry(name, one, _note(name, one)) for name, one in things.items())
    yield "\n".join(["````{eval-rst}", head, "", *entries, "````"])


def names(_: Language, *wanted: str) -> Iterator[str]:
    """Some names of the package itself."""
    yield from _rst("poker10_ref", list(wanted), ".. py:currentmodule:: poker10_ref")


def module(_: Language, name: str) -> Iterator[str]:
    """A whole public module."""
    found = import_module(f"poker10_ref.{name}")
    head = f".. py:module:: {found.__name__}\n\n{inspect.getdoc(found)}"
    yield from _rst(found.__name__, found.__all__, head)


def find_anywhere(
    app: Sphinx, env: BuildEnvironment, link: pending_xref, text: nodes.Element
) -> nodes.reference | None:
    """Resolve a public name that a docstring or a signature uses outside its own module."""
    if link["refdomain"] != "py":
        return None
    link["refspecific"] = True
    page, target = link["refdoc"], link["reftarget"]
    return env.domains["py"].resolve_xref(env, page, app.builder, "obj", target, link, text)
