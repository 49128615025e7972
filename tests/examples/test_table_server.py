"""The networked table, as a process with real clients on loopback."""

import json
import random
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from poker10_ref import record, wire
from tests import model
from tests.helpers import ROOT, SAMPLE_JSON, environment, posix_only

COMMAND = [sys.executable, ROOT / "docs" / "examples" / "table_server.py"]


class Room:
    """A server and three players. Each frame that a player gets is kept for the audit."""

    def __init__(self, file, stack):
        self.file, self.stack, self.frames = file, stack, []
        self.clients, self.views, self.rng = {}, {}, random.Random(0)
        self.start()

    def start(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.server = subprocess.Popen([*COMMAND, self.file, "0"], env=environment(), **pipes)
        self.stack.enter_context(self.server)
        self.stack.callback(self.server.kill)
        self.url, *self.tokens = (self.server.stdout.readline().split()[-1] for _ in range(4))
        for seat in range(3):
            self.join(seat)

    def kill(self):
        self.server.kill()
        assert self.server.communicate()[1] == ""

    def connect(self):
        assert self.url.startswith("ws://127.0.0.1:")
        return self.stack.enter_context(connect(self.url, proxy=None))

    def join(self, seat):
        self.clients[seat] = self.connect()
        self.clients[seat].send(self.tokens[seat])
        self.receive(seat)

    def receive(self, seat):
        frame = self.clients[seat].recv(timeout=60)
        reply = json.loads(frame)
        self.views[seat] = reply.get("view") or self.views[seat]
        self.frames.append((seat, self.views[seat]["step"], frame))
        return reply

    def send(self, seat, message):
        self.clients[seat].send(json.dumps(message) if isinstance(message, dict) else message)
        return self.receive(seat)

    def play(self, moves):
        for _ in range(moves):
            if (actor := self.views[0]["to_act"]) is None:
                break
            step, move = self.views[actor]["step"], self.rng.choice(self.views[actor]["legal"])
            self.clients[actor].send(json.dumps({"step": step, "move": move}))
            for seat in range(3):
                if self.receive(seat)["view"]["phase"] == "deal":
                    self.receive(seat)
            saved = record.load(self.file).actions
            assert wire.encode(saved[step]) == move and len(saved) == self.views[0]["step"]

    def audit(self):
        """Each view is the naive model's for that seat, and no other frame names a card."""
        game = record.load(self.file)
        naive, allowed = model.Game(wire.encode(game.settings)), [None]
        for action in wire.encode(game.actions):
            assert naive.act(action) is None
            allowed.append([model.canonical(naive.view(seat)) for seat in range(3)])
        for seat, step, frame in self.frames:
            ((kind, value),) = json.loads(frame).items()
            if kind == "view":
                assert model.canonical(value) == allowed[step][seat]
            else:
                assert kind == "error" and not re.search(r"\b[2-9TJQKA][cdhs]\b", value)


@pytest.fixture
def room(tmp_path):
    (tmp_path / "games").mkdir()
    with ExitStack() as stack:
        room = Room(tmp_path / "games" / "game.json", stack)
        yield room
        room.kill()
        room.audit()


def test_a_whole_game(room):
    room.play(10_000)
    assert [seen["ended_by"] for seen in room.views.values()] == ["target"] * 3
    assert (
        "game_over"
        in room.send(0, {"step": room.views[0]["step"], "move": SAMPLE_JSON[1]})["error"]
    )


def test_a_reconnect(room):
    room.play(4)
    before = dict(room.views)
    room.clients[0].close()
    room.join(0)
    assert room.views == before
    room.play(8)


def test_a_restart_in_mid_duel(room):
    room.play(9)
    before, tokens = dict(room.views), room.tokens
    assert before[0]["phase"] == "challenge"
    room.kill()
    room.start()
    assert (room.views, room.tokens) == (before, tokens)
    room.play(8)


def test_bad_messages_are_refused_and_change_nothing(room):
    deal, declare = SAMPLE_JSON[:2]
    saved = room.file.read_bytes()
    for seat, message, why in [
        (0, {"step": 1, "move": deal}, "cannot deal or stop"),
        (0, {"step": 1, "move": {"type": "stop"}}, "cannot deal or stop"),
        (1, {"step": 1, "move": declare}, "seat 1 cannot play for seat 0"),
        (1, {"step": 1, "move": declare | {"seat": 1}}, "it is seat 0's turn"),
        (0, {"step": 0, "move": declare}, "stale move"),
        (0, {"step": True, "move": declare}, "expected {"),
        (0, {"step": 1, "move": declare | {"mode": "up"}}, "$.mode"),
        (0, {"move": declare}, "expected {"),
        (0, "hello", "Expecting value"),
        (0, b"\xff\x80\x80", "decode"),
        (0, "[" * 4000, ""),
    ]:
        assert why in room.send(seat, message)["error"]
    assert room.file.read_bytes() == saved
    room.play(1)
    assert "stale move" in room.send(0, {"step": 1, "move": declare})["error"]


@pytest.mark.parametrize("token", ["", "guess", "é"])
def test_a_wrong_token_gets_no_frame(room, token):
    stranger = room.connect()
    stranger.send(token)
    with pytest.raises(ConnectionClosed, match="unknown token"):
        stranger.recv(timeout=60)


@posix_only
def test_a_move_that_cannot_be_saved_is_not_played(room):
    assert {path.stat().st_mode & 0o777 for path in room.file.parent.iterdir()} == {0o600}
    away = room.file.parent.rename(room.file.parent.with_name("away"))
    assert "cannot save" in room.send(0, {"step": 1, "move": SAMPLE_JSON[1]})["error"]
    away.rename(room.file.parent)
    room.play(2)


def test_a_damaged_record_is_left_alone(tmp_path):
    file = tmp_path / "game.json"
    file.write_text("{")
    result = subprocess.run([*COMMAND, file, "0"], env=environment(), capture_output=True)
    assert (result.returncode, file.read_text()) == (1, "{") and b"Traceback" not in result.stderr
