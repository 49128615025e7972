"""Saved games. A record holds every card, so it is the referee's and never a player's.

>>> from poker10_ref import Settings, Stop
>>> saved = dumps(Record(Settings(), [Stop()], names=["North", "East", "West"]))
>>> [str(state.phase) for state in replay(loads(saved))]
['deal', 'over']
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final, final

from poker10_ref import _pydantic, wire
from poker10_ref._engine.door import apply, new_game
from poker10_ref._engine.state import State
from poker10_ref._json import files
from poker10_ref._json import text as jsontext
from poker10_ref._json.shapes import Fields, integer, list_of, nullable, one_of, text
from poker10_ref._rules.setup import Settings
from poker10_ref._values.actions import Action
from poker10_ref._values.checks import checked_names, require, wrong_type
from poker10_ref._values.errors import IllegalAction, ReplayError, malformed

__all__ = ["Record", "decode", "dumps", "encode", "load", "loads", "replay", "save"]

_FORMAT: Final = "poker10-record"
_VERSION: Final = 1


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
    format: str = field(default=_FORMAT, init=False, compare=False)
    """As in the JSON, so that what any serialiser writes of a record is a saved game."""
    version: int = field(default=_VERSION, init=False, compare=False)
    """The version of that format."""

    def __init__(
        self,
        settings: Settings,
        actions: Iterable[Action] = (),
        names: Iterable[str] | None = None,
    ) -> None:
        require("settings", settings, Settings)
        actions = tuple(actions)
        for action in actions:
            if not isinstance(action, Action):
                raise wrong_type("each action", "an Action", action)
        if names is not None:
            names = checked_names(names)
            if len(names) != settings.players:
                raise malformed("names", "$.names", players=settings.players, given=len(names))
        object.__setattr__(self, "format", _FORMAT)
        object.__setattr__(self, "version", _VERSION)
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


def encode(record: Record) -> dict[str, Any]:
    """A record as plain dicts and lists, for a JSON column or the body of a reply."""
    require("record", record, Record)
    return {
        "format": _FORMAT,
        "version": _VERSION,
        "settings": wire.encode(record.settings),
        **({} if record.names is None else {"names": list(record.names)}),
        "actions": wire.encode(record.actions),
    }


def decode(data: object) -> Record:
    """A record from plain dicts and lists, such as :func:`encode` or ``asdict`` gives.

    Raises :exc:`~poker10_ref.FormatError` if it is malformed, and
    :exc:`~poker10_ref.BadSettings` if the rules refuse its settings.
    """
    given = Fields(data)
    given.read("format", one_of([_FORMAT]))
    if (version := given.read("version", integer)) != _VERSION:
        topic = "newer" if version > _VERSION else "no_version"
        raise malformed(topic, "$.version", version=version, known=_VERSION)
    given.only(("format", "version", "settings", "names", "actions"))
    names = given.optional("names", nullable(list_of(text)), None)
    actions = given.read("actions", list_of(wire.decode_action))
    return Record(given.read("settings", wire.decode_settings), actions, names)


def dumps(record: Record) -> str:
    """A record as JSON text, one action a line.

    Raises :exc:`~poker10_ref.FormatError` if it would be too large for :func:`loads`.
    """
    require("record", record, Record)
    write = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    head = encode(Record(record.settings, (), record.names))
    actions = ",".join([f"\n{write(wire.encode(action))}" for action in record.actions])
    lines = [f'{{"format":{write(_FORMAT)},"version":{write(_VERSION)}']
    lines += [f'"{key}":{write(head[key])}' for key in ("settings", "names") if key in head]
    lines += [f'"actions":[{actions}\n]}}\n']
    # UTF-8 has no lone surrogate, which a name may hold, but JSON has an escape for one.
    saved = ",\n".join(lines).encode(errors="backslashreplace")
    _check_size(saved)
    return saved.decode()


def loads(text: str | bytes) -> Record:
    """A record from JSON text of at most 64 MiB.

    Raises :exc:`~poker10_ref.FormatError` if it is too long, is not JSON or is not a record, and
    :exc:`~poker10_ref.BadSettings` if the rules refuse its settings.
    """
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "str or bytes", text)
    _check_size(text)
    return jsontext.read(text, decode)


def _check_size(saved: str | bytes) -> None:
    """Refuse a text that is too long, or that has more objects and lists than any game.

    Parsing those would fill the memory, so only the actions up to the first fault are parsed.
    """
    files.check_size(len(saved))
    text = saved if isinstance(saved, str) else saved.decode(errors="replace")
    if text.count("{") + text.count("[") > files.MAX_BYTES // len('{"type":"stop"},'):
        start = Fields({"actions": jsontext.items(text, "actions")})
        start.read("actions", list_of(wire.decode_action))
        raise malformed("too_many")


def _for_pydantic(record: Record) -> object:
    """pydantic cannot write a lone surrogate, so one in a name becomes U+FFFD, as in a browser."""
    data = encode(record)
    if "names" in data:
        data["names"] = [re.sub("[\ud800-\udfff]", "\ufffd", name) for name in data["names"]]
    return data


_pydantic.teach(Record, decode, _for_pydantic)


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
    files.write(path, dumps(record).encode(), private=True)
