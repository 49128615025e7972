"""The reference engine, speaking the protocol."""

import json
from typing import Any, BinaryIO, Final, TypeAlias

from poker10_ref import (
    HOUSE_RULES,
    Action,
    BadSettings,
    Card,
    FormatError,
    HouseRules,
    IllegalAction,
    Mode,
    Poker10Error,
    ReplayError,
    State,
    __version__,
    apply,
    compare,
    record,
    view,
    wire,
)
from poker10_ref._json import text as jsontext
from poker10_ref._json.shapes import Fields, Reader, integer, list_of, nullable, one_of, text

Json: TypeAlias = dict[str, Any]

PROTOCOL: Final = 1
SUITES: Final = ("ranking", "game", "records")
MAX_LINE: Final = 1 << 20
"""No message comes near a mebibyte, so neither side keeps a longer line."""

_KEYS: Final = {
    "hello": ["protocol"],
    "compare": ["mode", "first", "second", "house_rules"],
    "new": ["settings"],
    "act": ["action"],
    "view": ["seat"],
    "load": ["text"],
    "save": [],
}
_OP: Final = one_of(_KEYS)
_MODE: Final = one_of(Mode)
_SIDE: Final[Reader[tuple[Card, ...]]] = list_of(wire.read_card, 4)
_ENCODE: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def to_line(message: Json) -> bytes:
    """A message as it goes down a pipe."""
    return _ENCODE(message).encode() + b"\n"


class Adapter:
    """Answers requests, and keeps the current game between them."""

    def __init__(self) -> None:
        self.state: State | None = None
        self._actions: list[Action] = []
        self._names: tuple[str, ...] | None = None

    def answer(self, request: object) -> Json:
        """The reply to a request, without its id."""
        try:
            done = self._do(Fields(request))
            return {"refused": "malformed"} if done is None else {"ok": done}
        except (BadSettings, IllegalAction, ReplayError) as refusal:
            return {"refused": refusal.code}
        except Poker10Error as error:
            return {"error": str(error)}

    def answer_line(self, line: bytes) -> Json:
        """The whole reply to a line, whatever the line holds."""
        try:
            request = jsontext.parse(line)
            return {"id": Fields(request).read("id", integer), **self.answer(request)}
        except FormatError as error:
            return {"id": None, "error": str(error)}

    def act(self, action: Action) -> None:
        """Play an action in the current game."""
        assert self.state is not None
        self.state = apply(self.state, action)
        self._actions.append(action)

    def _do(self, request: Fields) -> Json | None:
        """``None`` if the request is well formed, but the saved game in it is not."""
        op = request.read("op", _OP)
        request.only(["id", "op", *_KEYS[op]])
        if op == "hello":
            if request.read("protocol", integer) != PROTOCOL:
                raise Poker10Error(f"this adapter speaks protocol {PROTOCOL} only")
            return {
                "protocol": PROTOCOL,
                "name": "poker10-ref",
                "version": __version__,
                "suites": list(SUITES),
                "house_rules": {name: list(v[1:]) for name, v in HOUSE_RULES.items()},
            }
        if op == "compare":
            first, second = request.read("first", _SIDE), request.read("second", _SIDE)
            house_rules = request.optional("house_rules", wire.read_house_rules, HouseRules())
            verdict = compare(request.read("mode", _MODE), first, second, house_rules)
            return {"winner": verdict.winner}
        if op == "new":
            return self._resume(record.Record(request.read("settings", wire.decode_settings)))
        if op == "load":
            written = request.read("text", text)
            try:
                return self._resume(record.loads(written))
            except FormatError:
                return None
        if self.state is None:
            raise Poker10Error("there is no game yet: send new first")
        if op == "view":
            return wire.encode(view(self.state, request.read("seat", nullable(integer))))
        if op == "save":
            return record.encode(record.Record(self.state.settings, self._actions, self._names))
        self.act(request.read("action", wire.decode_action))
        return {}

    def _resume(self, saved: record.Record) -> Json:
        *_, self.state = record.replay(saved)
        self._actions, self._names = list(saved.actions), saved.names
        return {}


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer each line until the end of input."""
    adapter = Adapter()
    while line := requests.readline(MAX_LINE):
        reply: Json
        if len(line) == MAX_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_LINE)
            reply = {"id": None, "error": f"the line is longer than {MAX_LINE} bytes"}
        elif line.isspace():
            continue
        else:
            reply = adapter.answer_line(line)
        replies.write(to_line(reply))
        replies.flush()
