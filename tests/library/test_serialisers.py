"""The usual serialisers, knowing nothing of the library, write the specification's JSON."""

import json
import marshal
from dataclasses import asdict

import flask
import orjson
import pytest
from fastapi import FastAPI
from pydantic import TypeAdapter

from poker10_ref import Card, Game, Settings, record, wire
from poker10_ref.record import Record
from tests.helpers import SAMPLE
from tests.library.test_pydantic import SAMPLES, TestClient, same


def by_flask(value):
    with flask.Flask(__name__).app_context():
        return flask.jsonify(value).data


def by_fastapi(value):
    app = FastAPI()
    app.get("/")(lambda: value)  # With no annotation, FastAPI goes round pydantic.
    return TestClient(app).get("/").text


def by_asdict(value):
    return json.dumps(value if isinstance(value, Card) else asdict(value))


def by_pydantic(value):
    return TypeAdapter(object).dump_json(value)


WRITERS = [by_asdict, orjson.dumps, by_flask, by_fastapi, by_pydantic]


@pytest.mark.parametrize("write", WRITERS)
def test_each_value_is_written_as_wire_writes_it(write):
    for kind, data in SAMPLES:
        if kind is not Record:
            value = TypeAdapter(kind).validate_python(data)
            written = json.loads(write(value))
            assert same(written, data) and written == wire.encode(value)


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("names", [None, ["Zoé", "", "李"]])
def test_what_is_written_of_a_record_loads(write, names):
    saved = Record(Settings(), SAMPLE, names)
    assert record.loads(write(saved)) == saved


def test_what_asdict_gives_is_decoded():
    game = Game.from_record(Record(Settings(), SAMPLE))
    assert record.decode(asdict(game.record)) == game.record
    assert wire.decode_settings(asdict(Settings())) == Settings()
    assert [wire.decode_action(asdict(action)) for action in SAMPLE] == list(SAMPLE)
    assert tuple(wire.decode_view(asdict(seen)) for seen in game.history(0)) == game.history(0)


def test_a_serialiser_of_plain_types_takes_what_is_encoded():
    game = Game.from_record(Record(Settings(), SAMPLE, ["Zoé", "", "李"]))
    plain = [record.encode(game.record), *map(wire.encode, game.history(0))]
    assert marshal.loads(marshal.dumps(plain)) == plain == json.loads(json.dumps(plain))


@pytest.mark.parametrize("write", WRITERS)
def test_none_opens_a_game_or_a_state(write):
    game = Game.from_record(Record(Settings(), SAMPLE[:2]))
    for secret in (game, game.state):
        with pytest.raises((TypeError, ValueError)):
            write(secret)
