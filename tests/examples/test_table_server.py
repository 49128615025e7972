"""The web table's server, with real clients."""

import json
import os
import random
import re
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from poker10_ref import Game, Settings, record
from tests.examples.table import COMMAND, HTTP, Server, audit, post, saved
from tests.helpers import SAMPLE_JSON, environment, posix_only

pytestmark = pytest.mark.slow
HIGH = {"type": "declare", "seat": 0, "mode": "high"}
NAMES = ["Zoé", "Ben", "'); DROP TABLE games;--"]


class Person:
    def __init__(self, server, secret, stack):
        self.secret, self.stack, self.frames, self.rng = secret, stack, [], random.Random(0)
        self.join(server)

    def join(self, server):
        url = server.url.replace("http", "ws") + "views"
        self.server, self.views = server, []
        self.socket = self.stack.enter_context(connect(url, proxy=None))
        self.socket.send(self.secret)

    def reach(self, step):
        """The latest view, once it is of this step or a later one."""
        while len(self.views) < step:
            self.frames.append(self.socket.recv(timeout=60))
            self.views += json.loads(self.frames[-1])["views"]
        assert [view["step"] for view in self.views] == list(range(1, len(self.views) + 1))
        return self.views[-1]

    def send(self, step, move, path="moves"):
        return post(self.server, path, secret=self.secret, step=step, move=move)


def play(people, moves):
    """Gives the moves that were acknowledged, by step."""
    step, played = max(1, *(len(person.views) for person in people)), {}
    for _ in range(moves):
        step = people[0].reach(step)["step"]
        if not (acting := [person for person in people if person.reach(step)["legal"]]):
            break
        played[step] = acting[0].rng.choice(acting[0].views[-1]["legal"])
        assert acting[0].send(step, played[step]).status_code == 204
        step += 1
    for person in people:
        person.reach(step)
    return played


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("table") / "tables.db"


@pytest.fixture(scope="module")
def server(file):
    with Server(file) as server:
        yield server


@pytest.fixture
def sit(file):
    """Starts a game, and seats its people. Whatever they are sent is audited."""
    everyone = []

    def sit(server, people=(0, 1, 2), names=NAMES, **settings):
        secrets = post(server, "games", settings=settings, names=names, people=people).json()
        everyone.extend(Person(server, secrets[str(seat)], stack) for seat in people)
        return everyone[-len(people) :]

    with ExitStack() as stack:
        yield sit
    for person in everyone:
        if person.frames:
            audit(file, person.secret, person.frames)


def test_two_games_go_to_their_ends_side_by_side(server, sit):
    one = sit(server, [1, 2], ending={"type": "target", "points": 2})
    other = sit(server, [3], [*NAMES, ""], players=4, ending={"type": "pot", "stake": 1})
    while [moves for people in (one, other) if (moves := play(people, 3))]:
        pass
    assert [person.views[-1]["ended_by"] for person in one + other] == ["target", "target", "pot"]


def test_the_audit_finds_a_hidden_card(file, server, sit):
    north, east, _ = sit(server)
    leaked = east.reach(1)
    leaked["duel"]["centre"] = north.reach(1)["duel"]["centre"]
    with pytest.raises(AssertionError):
        audit(file, east.secret, [json.dumps({"names": NAMES, "views": [leaked]})])


def test_a_kill_loses_no_acknowledged_move_and_the_history_comes_back(file, sit):
    with Server(file) as first:
        people = sit(first, [0, 1])
        played = play(people, 7)
    before = people[0].views
    with Server(file, first.port) as second:
        for person in people:
            person.join(second)
        people[0].reach(len(before))
        assert people[0].views == before
        played |= play(people, 3)
    actions = saved(file, people[0].secret)[1]["actions"]
    assert len(played) == 10 and {step: actions[step] for step in played} == played


def test_two_processes_share_a_game_and_accept_one_move_a_step(file, server, sit):
    people, played = sit(server), {}
    with Server(file) as second, ThreadPoolExecutor(2) as pool:
        people[1].join(second)
        for step in (*range(1, 7), *range(8, 14)):
            (actor,) = [person for person in people if person.reach(step)["legal"]]
            moves = actor.views[-1]["legal"][:2]
            sent = [
                pool.submit(post, to, "moves", secret=actor.secret, step=step, move=move)
                for to, move in zip((server, second), moves, strict=True)
            ]
            statuses = [reply.result().status_code for reply in sent]
            assert sorted(statuses) == [204, 409]
            played[step] = moves[statuses.index(204)]
    actions = saved(file, people[0].secret)[1]["actions"]
    assert {step: actions[step] for step in played} == played


def test_a_bad_move_is_refused_and_changes_nothing(file, server, sit):
    north, east, _ = sit(server)
    before = saved(file, north.secret)
    for person, step, move, status in [
        (north, 1, SAMPLE_JSON[0], 422),
        (north, 1, {"type": "stop"}, 422),
        (north, 1, HIGH | {"mode": "up"}, 422),
        (north, True, HIGH, 422),
        (north, float("nan"), HIGH, 422),
        (north, 1, {"type": "\ud800"}, 422),
        (north, 0, HIGH, 409),
        (north, 10**30, HIGH, 409),
        (east, 1, HIGH, 409),
        (east, 1, HIGH | {"seat": 1}, 409),
    ]:
        reply = person.send(step, move)
        assert reply.status_code == status
        assert status == 422 or not re.search(r"[♣♦♥♠]|\b[2-9TJQKA][cdhs]\b", reply.text)
    assert post(server, "moves", secret="guess", step=1, move=HIGH).status_code == 404
    assert saved(file, north.secret) == before


def test_a_refusal_speaks_the_players_language(server, sit):
    east = sit(server)[1]
    english, french, other = (
        east.send(1, HIGH | {"seat": 1}, f"moves?lang={lang}").json()["detail"]
        for lang in ("en", "fr", "xx")
    )
    assert english == other != french and "Zoé" in english and "Zoé" in french


@pytest.mark.parametrize(
    "change",
    [
        {"people": []},
        {"people": [3]},
        {"people": [-1]},
        {"names": NAMES[:2]},
        {"names": ["x" * 41] * 3},
        {"names": ["\ud800"] * 3},
        {"settings": {"players": 5}},
    ],
)
def test_a_bad_table_is_refused(server, change):
    body = {"settings": {}, "names": NAMES, "people": [0]} | change
    assert post(server, "games", **body).status_code == 422


@pytest.mark.parametrize("secret", ["", "é", "' OR 1 --", b"bytes"])
def test_a_wrong_secret_gets_no_frame(server, sit, secret):
    sit(server)
    with ExitStack() as stack, pytest.raises(ConnectionClosed, match="unknown secret"):
        Person(server, secret, stack).reach(1)


def test_a_move_that_cannot_be_saved_is_neither_acknowledged_nor_shown(file, sit):
    failing = Server(file)
    with ExitStack() as stack, closing(sqlite3.connect(file)) as db:
        stack.callback(failing.kill)
        north, east, _ = sit(failing)
        db.execute("CREATE TRIGGER t BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'full'); END")
        status = north.send(1, HIGH).status_code
        db.execute("DROP TRIGGER t")
        assert (status, north.send(1, HIGH | {"mode": "low"}).status_code) == (500, 204)
        assert east.reach(2)["duel"]["mode"] == "low"


def test_a_database_of_release_1_1_opens_whole_and_its_reader_holds_up_no_move(tmp_path):
    file, game = tmp_path / "tables.db", Game(Settings(), NAMES)
    game.deal()
    with closing(sqlite3.connect(file)) as db, ExitStack() as stack:
        db.execute("CREATE TABLE games (id PRIMARY KEY, step, record)")
        db.execute("CREATE TABLE people (secret PRIMARY KEY, id, seat, UNIQUE (id, seat))")
        db.execute("INSERT INTO games VALUES ('g', 1, ?)", [record.dumps(game.record)])
        db.executemany("INSERT INTO people VALUES (?, 'g', ?)", [("north", 0), ("east", 1)])
        db.commit()
        file.chmod(0o644)
        north = Person(stack.enter_context(Server(file)), "north", stack)
        assert os.name != "posix" or {one.stat().st_mode & 0o077 for one in tmp_path.iterdir()} == {
            0
        }
        db.execute("BEGIN")
        assert db.execute("SELECT step FROM games").fetchall() == [(1,)]
        assert north.send(1, HIGH).status_code == 204
        assert north.reach(2)["duel"]["mode"] == "high"
        audit(file, "north", north.frames)


@posix_only
def test_the_database_is_private_and_never_served(file, server):
    modes = {path.name: path.stat().st_mode & 0o777 for path in file.parent.iterdir()}
    assert modes == {file.name + end: 0o600 for end in ("", "-wal", "-shm")}
    assert {HTTP.get(server.url + to).status_code for to in (file.name, "table_server.py")} == {404}


def test_what_cannot_be_served_gets_one_line_and_is_left_alone(tmp_path):
    notes = tmp_path / "game.json"
    notes.write_text("{}")
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE games (id PRIMARY KEY, title)")

    def files():
        return {path: (path.read_bytes(), path.stat().st_mode) for path in tmp_path.iterdir()}

    before = files()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for name, port, why in [
            ("new.db", 99999, "0-65535"),
            ("new.db", taken.getsockname()[1], "in use"),
            ("missing/new.db", 0, "No such file"),
            (notes.name, 0, "not a database"),
            ("other.db", 0, "another program's"),
        ]:
            command = [*COMMAND, name, str(port)]
            done = subprocess.run(
                command, cwd=tmp_path, env=environment(), capture_output=True, text=True, timeout=60
            )
            assert (done.returncode, done.stderr.count("\n")) == (1, 1) and why in done.stderr
    assert files() == before
