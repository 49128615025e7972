"""Real pydantic and FastAPI read, write and describe the specification's JSON."""

import copy
import inspect
import json
import subprocess
import sys
import warnings
from dataclasses import asdict
from typing import Annotated, Any, get_args

import pytest
from fastapi import Body, FastAPI
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import FastAPIError, ResponseValidationError
from fastapi.openapi.models import OpenAPI
from jsonschema import Draft202012Validator
from pydantic import BaseModel, Field, PydanticSchemaGenerationError, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from poker10_ref import (
    Action,
    Card,
    Deal,
    DuelView,
    Expose,
    Game,
    HouseRules,
    Move,
    Open,
    Pot,
    Settings,
    Showdown,
    State,
    Stop,
    Target,
    View,
    record,
    wire,
)
from poker10_ref.record import Record
from tests import model
from tests.helpers import SAMPLE, SAMPLE_JSON, environment
from tests.schemas import validator

with warnings.catch_warnings(action="ignore"):  # Starlette would prefer another HTTP client.
    from fastapi.testclient import TestClient

pytestmark = pytest.mark.filterwarnings("error")
Ending = Target | Pot | Open
RULES = {"ten": "above", "low_order": "highest_first", "tie": "base_loses", "scoring": "total"}
SETTINGS = {"players": 3, "first_base": 0, "ending": {"type": "pot", "stake": 2}}
SETTINGS["house_rules"] = RULES
ACTIONS = [*SAMPLE_JSON, {"type": "stop"}]
EXPOSE = {"type": "expose", "seat": 1, "card": "3s"}


def views():
    naive = model.Game(SETTINGS)
    yield naive.view(None)
    for action in ACTIONS:
        assert naive.act(action) is None
        yield from (json.loads(json.dumps(naive.view(seat))) for seat in (0, 1, None))


VIEWS = list(views())
SAVED = {"format": "poker10-record", "version": 1, "settings": SETTINGS, "actions": ACTIONS}
SAMPLES = [
    (Card, "Th"),
    *((Action, action) for action in ACTIONS),
    *((Move, action) for action in ACTIONS[1:-1]),
    *((type(wire.decode_action(action)), action) for action in ACTIONS),
    (Ending, {"type": "target", "points": 7}),
    (Ending, {"type": "pot", "stake": 7}),
    (Ending, {"type": "open"}),
    (HouseRules, RULES),
    (Settings, SETTINGS),
    (Showdown, VIEWS[-1]["duel"]["showdown"]),
    (DuelView, VIEWS[-1]["duel"]),
    *((View, seen) for seen in VIEWS),
    (Record, SAVED),
    (Record, SAVED | {"names": ["Zoé", "", "李"]}),
]


def same(one, other):
    """JSON that differs at most in the order of the lists where order means nothing."""
    return model.canonical(one) == model.canonical(other)


@pytest.mark.parametrize("kind, data", SAMPLES)
def test_the_json_is_the_specifications_both_ways(kind, data):
    adapter = TypeAdapter(kind)
    value = adapter.validate_python(data)
    assert isinstance(value, kind) and adapter.validate_python(value) is value
    assert adapter.validate_json(json.dumps(data), strict=True) == value
    for written in (
        adapter.dump_python(value),
        adapter.dump_python(value, mode="json"),
        json.loads(adapter.dump_json(value)),
    ):
        assert same(written, data) and json.loads(json.dumps(written)) == written
    for mode in ("validation", "serialization"):
        Draft202012Validator(adapter.json_schema(mode=mode)).validate(data)


@pytest.mark.parametrize(
    "kind, data, why",
    [
        (Action, {}, "$.type: this key is missing"),
        (Action, None, "expected an object"),
        (Action, EXPOSE | {"card": "3x"}, "$.card: expected a card"),
        (Action, EXPOSE | {"seat": "1"}, "$.seat: expected an integer"),
        (Action, EXPOSE | {"seat": True}, "$.seat: expected an integer"),
        (Action, EXPOSE | {"type": "stop"}, "$.seat: unknown key"),
        (Action, EXPOSE | {"type": "{reason}"}, "not '{reason}'"),
        (Action, {"seat": 1, "card": "3s"}, "$.type"),
        (Move, {"type": "stop"}, "not 'stop'"),
        (Move, ACTIONS[0], "not 'deal'"),
        (Stop, EXPOSE, "expected 'stop'"),
        (Expose, {"type": "stop"}, "expected 'expose'"),
        (Card, [12, "s"], "expected a card"),
        (Ending, {"type": "pot", "stake": "many"}, "$.stake"),
        (Settings, {"ending": {"type": "pot"}}, "$.ending.stake"),
        (Settings, {"ending": {"type": "pot", "stake": 0}}, "stake must be"),
        (Settings, {"players": 5}, "players must be"),
        (Settings, {"house_rules": {"ten": "high"}}, "$.house_rules.ten"),
        (Record, SAVED | {"version": 2}, "$.version"),
        (Record, SAVED | {"names": "Ann"}, "$.names"),
        (Record, SAVED | {"actions": [{}]}, "$.actions[0].type"),
        (View, VIEWS[1] | {"legal": [{"type": "stop"}]}, "$.legal[0].type"),
    ],
)
def test_bad_json_is_a_validation_error_that_names_the_cause(kind, data, why):
    adapter = TypeAdapter(kind)
    for read, given in ((adapter.validate_python, data), (adapter.validate_json, json.dumps(data))):
        with pytest.raises(ValidationError) as caught:
            read(given)
        assert any(why in error["msg"] for error in json.loads(caught.value.json()))


@pytest.mark.parametrize("value", [Stop(), SAMPLE[0], Open(), Card.parse("As")])
def test_another_kind_of_value_is_no_move(value):
    with pytest.raises(ValidationError):
        TypeAdapter(Move).validate_python(value)


def test_a_model_takes_them_in_unions_keys_and_defaults():
    class Hand(BaseModel):
        cards: list[Card | int | None]
        counts: dict[Card, int]
        settings: Settings = Settings(ending=Open())

    data = {"cards": ["As", 3, None], "counts": {"2c": 1}}
    hand = Hand(**data)
    assert hand.cards == [Card.parse("As"), 3, None] and hand.counts == {Card.parse("2c"): 1}
    assert hand.model_dump(exclude_defaults=True) == data
    assert Hand.model_validate_json(hand.model_dump_json()) == hand.model_copy(deep=True)
    default = Hand.model_json_schema()["properties"]["settings"]["default"]
    assert default["ending"] == {"type": "open"}


def test_a_record_is_written_as_a_saved_game():
    saved = Record(Settings(), SAMPLE)
    assert (
        record.loads(TypeAdapter(Record).dump_json(saved)) == record.loads(to_json(saved)) == saved
    )
    assert "actions" not in TypeAdapter(Record).dump_python(saved, exclude={"actions"})


def test_a_route_gives_a_record_whose_name_has_half_an_emoji():
    def saved() -> Record:
        return Record(Settings(), SAMPLE, ["Zoé\ud83d", "😀", ""])

    (one := FastAPI()).get("/")(saved)
    with warnings.catch_warnings(action="ignore"):  # The lowest FastAPI calls httpx in an old way.
        its_client = TestClient(one)
    sent = its_client.get("/").json()
    assert record.decode(sent) == Record(Settings(), SAMPLE, ["Zoé\ufffd", "😀", ""])


@pytest.mark.parametrize("kind, data", [(Action, ACTIONS), (Ending, [SETTINGS["ending"]])])
def test_the_type_is_a_discriminator(kind, data):
    adapter = TypeAdapter(list[Annotated[kind, Field(discriminator="type")]])
    values = adapter.validate_python(data)
    assert adapter.validate_python(values) == values == adapter.validate_json(json.dumps(data))
    assert adapter.dump_python(values) == json.loads(adapter.dump_json(values)) == data
    Draft202012Validator(adapter.json_schema()).validate(data)
    with pytest.raises(ValidationError) as caught:
        adapter.validate_python([data[0] | {"more": 1}])
    assert caught.value.error_count() == 1


SEEN = VIEWS[1]  # The base's, after the deal.
NO_HAND = {key: part for key, part in SEEN["duel"].items() if key != "hand"}
SET = {key: SEEN["duel"][key] for key in ("number", "base", "hand", "centre", "exposed")}


@pytest.mark.parametrize("annotation", [View, View | None])
@pytest.mark.parametrize(
    "options, expected",
    [
        ({"include": {"scores"}}, {"scores": [0, 0, 0]}),
        ({"include": {"duel": {"number"}}}, {"duel": {"number": 1}}),
        ({"include": {"legal": {1}}}, {"legal": [{"type": "declare", "seat": 0, "mode": "low"}]}),
        ({"include": {"legal": {"__all__": {"seat"}}}}, {"legal": [{"seat": 0}] * 2}),
        ({"exclude": {"duel": {"hand"}}}, SEEN | {"duel": NO_HAND}),
        ({"include": {"winners", "duel"}, "exclude_none": True}, {"duel": SET}),
        ({"exclude_defaults": True, "exclude_unset": True}, SEEN),
    ],
)
def test_include_and_exclude_choose_what_is_sent(annotation, options, expected):
    class Message(BaseModel):
        view: annotation

    adapter, seen = TypeAdapter(annotation), wire.decode_view(SEEN)
    assert adapter.dump_python(seen, **options) == expected
    assert json.loads(adapter.dump_json(seen, **options)) == expected
    nested = {key: part if part is True else {"view": part} for key, part in options.items()}
    assert json.loads(Message(view=seen).model_dump_json(**nested)) == {"view": expected}


GAME = Game.from_record(Record(Settings(), SAMPLE[:2]))
app = FastAPI()


@app.post("/action")
def an_action(action: Action) -> Action:
    return action


@app.post("/move")
def a_move(move: Move) -> Move:
    return move


@app.post("/settings")
def some_settings(settings: Settings) -> Settings:
    return settings


@app.post("/view")
def a_view(view: View) -> View:
    return view


@app.post("/card")
def a_card(card: Annotated[Card, Body()]) -> list[Card]:
    return [card]


@app.get("/card/{card}")
def a_card_in_a_path(card: Card) -> int:
    return card.rank


@app.get("/scores", response_model_include={"scores"})
def the_scores() -> View:
    return GAME.view(0)


@app.get("/history")
def history() -> dict[str, Any]:
    return {"views": GAME.history(1)}


@app.get("/mistake/{name}")
def a_mistake(name: str) -> View:
    return GAME if name == "game" else GAME.state


client = TestClient(app)


def test_requests_and_responses_are_the_specifications_json():
    for path, bodies in {"action": ACTIONS, "settings": [SETTINGS], "view": VIEWS}.items():
        for body in bodies:
            assert same(client.post(f"/{path}", json=body).json(), body)
    assert client.post("/card", json="As").json() == ["As"]
    assert (client.get("/card/Qs").json(), client.get("/card/qs").status_code) == (12, 422)
    assert client.get("/scores").json() == {"scores": [0, 0, 0]}
    assert tuple(map(wire.decode_view, client.get("/history").json()["views"])) == GAME.history(1)


@pytest.mark.parametrize(
    "path, body",
    [
        ("action", {}),
        ("action", []),
        ("action", EXPOSE | {"card": "3"}),
        ("move", {"type": "stop"}),
        ("settings", {"ending": {"type": "pot", "stake": -1}}),
        ("view", {"seat": 0}),
        ("card", "as"),
    ],
)
def test_a_bad_body_gets_status_422(path, body):
    reply = client.post(f"/{path}", json=body)
    assert reply.status_code == 422 and reply.json()["detail"][0]["loc"][0] == "body"


def altered(data):
    """The JSON with one thing changed, in each place."""
    yield from (None, True, 1, "As", [], {})
    if isinstance(data, dict):
        yield data | {"more": 1}
        for key in data:
            yield {name: value for name, value in data.items() if name != key}
            yield from (data | {key: other} for other in altered(data[key]))
    elif isinstance(data, list) and data:
        yield data[1:]
        yield from ([other, *data[1:]] for other in altered(data[0]))


@pytest.mark.parametrize(
    "name, samples",
    [("action", ACTIONS), ("settings", [SETTINGS]), ("view", [VIEWS[1], VIEWS[-3]])],
)
def test_openapi_accepts_just_what_the_published_schema_does(name, samples):
    document = copy.deepcopy(app.openapi())
    route, published, verdicts = document["paths"][f"/{name}"]["post"], validator(name), set()
    request, response = (
        part["content"]["application/json"]["schema"]
        for part in (route["requestBody"], route["responses"]["200"])
    )
    assert request | {"title": ""} == response | {"title": ""}
    ours = Draft202012Validator(request | {"components": document["components"]})
    for data in (other for sample in samples for other in (sample, *altered(sample))):
        verdicts.add(valid := published.is_valid(data))
        assert ours.is_valid(data) == valid, data
    assert verdicts == {True, False}


def test_openapi_names_each_part_once():
    OpenAPI.model_validate(app.openapi())
    schemas = app.openapi()["components"]["schemas"]
    kinds = (Card, *get_args(Action | Ending), HouseRules, Settings, Showdown, DuelView, View)
    errors = {"ValidationError", "HTTPValidationError"}
    assert schemas.keys() - errors == {kind.__name__ for kind in kinds}
    assert schemas[Deal.__name__]["properties"]["centre"] == {"$ref": "#/components/schemas/Card"}


@pytest.mark.parametrize("secret", [GAME, GAME.state], ids=["game", "state"])
def test_a_game_and_a_state_are_refused(secret):
    kind = type(secret)
    assert kind in (Game, State)
    for error, attempt in [
        (PydanticSchemaGenerationError, lambda: TypeAdapter(kind)),
        (PydanticSerializationError, lambda: to_json({"all": secret})),
        (PydanticSerializationError, lambda: TypeAdapter(View).dump_json(secret, warnings=False)),
        (ValidationError, lambda: TypeAdapter(View).validate_python(secret, from_attributes=True)),
        (FastAPIError, lambda: FastAPI().get("/", response_model=kind)(history)),
        (ResponseValidationError, lambda: client.get(f"/mistake/{kind.__name__.lower()}")),
        (ValueError, lambda: jsonable_encoder(secret)),
        (TypeError, lambda: asdict(secret)),
    ]:
        with pytest.raises(error) as caught:
            attempt()
        assert "Card" not in str(caught.value)


def test_the_library_never_imports_pydantic():
    def program():
        import inspect
        import sys

        import poker10_ref

        inspect.getmembers(poker10_ref.Game(poker10_ref.Settings()).view(0))
        print([name for name in sys.modules if name.startswith("pydantic")])

    source = f"if True:\n{inspect.getsource(program)}    program()"
    done = subprocess.run([sys.executable, "-c", source], env=environment(), capture_output=True)
    assert done.stdout.split() == [b"[]"], done.stderr
