"""Saved games. A record holds every card, so it is the referee's and never a player's.

>>> from poker10_ref import Settings, Stop
>>> saved = dumps(Record(Settings(), [Stop()], names=["North", "East", "West"]))
>>> [str(state.phase) for state in replay(loads(saved))]
['deal', 'over']
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, final, get_args

from poker10_ref import _pydantic, wire
from poker10_ref._engine.door import apply, new_game
from poker10_ref._engine.state import State
from poker10_ref._json import files
from poker10_ref._json import text as jsontext
from poker10_ref._json.shapes import Fields, integer, list_of, one_of, text
from poker10_ref._rules.setup import Settings
from poker10_ref._values.actions import Action
from poker10_ref._values.checks import require, wrong_type
from poker10_ref._values.errors import FormatError, IllegalAction, ReplayError, about

__all__ = ["Record", "dumps", "load", "loads", "replay", "save"]

_FORMAT: Final = "poker10-record"
_VERSION: Final = 1
_ACTIONS: Final = frozenset(get_args(Action))


@final
@dataclass(frozen=True, slots=True, init=False, repr=False)
class Record:
    """A game's settings and everything played so far. :func:`replay` checks the rules.

    Raises :exc:`~poker10_ref.FormatError` if there are names, but not one for each seat.
    """

    settings: Settings
    """What the table agreed."""
    actions: tuple[Action, ...]
    """The actions, in order."""
    names: tuple[str, ...] | None
    """The players' names, by seat. They are any text: escape them where you show them."""

    def __init__(
        self,
        settings: Settings,
        actions: Iterable[Action] = (),
        names: Iterable[str] | None = None,
    ) -> None:
        require("settings", settings, Settings)
        actions = tuple(actions)
        if not _ACTIONS.issuperset(map(type, actions)):
            for action in actions:
                if not isinstance(action, Action):
                    raise wrong_type("each action", "an Action", action)
        if isinstance(names, str):
            raise wrong_type("names", "a list of names", names)
        if names is not None:
            names = tuple(names)
            for name in names:
                require("each name", name, str)
            if len(names) != settings.players:
                reason = f"expected {settings.players} names, one for each seat, not {len(names)}"
                error = FormatError("$.names", reason)
                raise about(error, "fault.names", players=settings.players, given=len(names))
        object.__setattr__(self, "settings", settings)
        object.__setattr__(self, "actions", actions)
        object.__setattr__(self, "names", names)

    def __repr__(self) -> str:
        return f"<Record of {len(self.actions)} actions, {self.settings}, names={self.names}>"


def replay(record: Record) -> Iterator[State]:
    """Yield the first state, then one for each action.

    Raises :exc:`~poker10_ref.ReplayError` on reaching an illegal action.
    """
    require("record", record, Record)
    state = new_game(record.settings)
    yield state
    for index, action in enumerate(record.actions):
        try:
            state = apply(state, action)
        except IllegalAction as refusal:
            raise ReplayError(index, refusal) from None
        yield state


def dumps(record: Record) -> str:
    """A record as JSON text, one action a line."""
    require("record", record, Record)
    write = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lines = [f'{{"format":"{_FORMAT}","version":{_VERSION}']
    lines.append(f'"settings":{write(wire.encode(record.settings))}')
    if record.names is not None:  # UTF-8 has no lone surrogate, but JSON has an escape for one.
        lines.append(f'"names":{write(record.names).encode(errors="backslashreplace").decode()}')
    actions = ",".join([f"\n{write(wire.encode(action))}" for action in record.actions])
    lines.append(f'"actions":[{actions}\n]}}\n')
    return ",\n".join(lines)


def loads(text: str | bytes) -> Record:
    """A record from JSON text of at most 64 MiB.

    Raises :exc:`~poker10_ref.FormatError` if it is malformed, and
    :exc:`~poker10_ref.BadSettings` if the rules refuse its settings.
    """
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "str or bytes", text)
    files.check_size(len(text))
    return _read(jsontext.parse(text, _action_if_any))


def _action_if_any(data: dict[str, object]) -> object:
    """Decoding each action as it is parsed keeps the JSON of a long game out of memory."""
    try:
        if data.get("type") in ("deal", "lay"):
            return wire.decode_action(data)
        return _flat_action(**data)
    except (FormatError, TypeError):  # The cache refuses an object that holds a list.
        return data


@lru_cache(maxsize=1024, typed=True)
def _flat_action(**data: object) -> Action:
    """Five actions in seven hold no list, and are the same few hundred again and again."""
    return wire.decode_action(data)


def _actions(data: object) -> Iterable[Action]:
    """What was left undecoded is read again, so that the error has its place."""
    if isinstance(data, list) and _ACTIONS.issuperset(map(type, data)):
        return data
    return list_of(lambda one: one if isinstance(one, Action) else wire.decode_action(one))(data)


def _read(data: object) -> Record:
    given = Fields(data)
    given.read("format", one_of([_FORMAT]))
    version = given.read("version", integer)
    if version > _VERSION:
        reason = f"version {version} is newer than this release reads: upgrade poker10-ref"
        raise about(FormatError("$.version", reason), "fault.newer", version=version)
    if version != _VERSION:
        error = FormatError("$.version", f"there is no version {version}: expected {_VERSION}")
        raise about(error, "fault.no_version", version=version, known=_VERSION)
    given.only(("format", "version", "settings", "names", "actions"))
    names = given.optional("names", list_of(text), None)
    actions = given.read("actions", _actions)
    return Record(given.read("settings", wire.decode_settings), actions, names)


def _written(record: Record) -> object:
    return json.loads(dumps(record))


_pydantic.teach(Record, _read, _written)


def load(path: files.StrPath) -> Record:
    """:func:`loads` for a file: UTF-8, or UTF-16 as some editors save it.

    Raises what :func:`loads` does, and :exc:`OSError` if the file cannot be read.
    """
    return loads(files.read_bytes(path))


def save(record: Record, path: files.StrPath) -> None:
    """Write a record atomically, readable by its owner only.

    If it fails, the file is as it was. Raises :exc:`OSError` if the path is a folder, is in a
    missing folder, or is a read-only file, and :exc:`~poker10_ref.FormatError` if the record is
    too large to load.
    """
    data = dumps(record).encode()
    files.check_size(len(data))
    files.write(path, data, private=True)
