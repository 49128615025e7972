"""The codec against the JSON Schemas, in both directions, and against the specification's text."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from poker10_ref import BadSettings, FormatError, Pot, Settings, Stop, record, view, wire
from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Adapter
from tests.helpers import GOLDEN, SAMPLE, SAMPLE_JSON, play
from tests.schemas import SCHEMAS, validator

ODD_VALUES = [
    None,
    True,
    1,
    1.0,
    1.5,
    -1,
    4,
    "1",
    "As",
    "as",
    "As\n",
    "high",
    "stop",
    [],
    ["As"],
    {},
]


def blocks(name):
    text = (specification.FOLDER / name).read_text(encoding="utf-8")
    return re.findall(r"```json\n(.*?)```", text, re.DOTALL)


def neighbours(value):
    """Each document that is one edit away: a value replaced, dropped or added, anywhere."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        yield value | {"extra": 1}
        for key in value:
            yield {name: item for name, item in value.items() if name != key}
            yield from (value | {key: edited} for edited in neighbours(value[key]))
    elif isinstance(value, list) and value:
        yield from (value[1:], [*value, value[0]])
        yield from ([edited, *value[1:]] for edited in neighbours(value[0]))


def well_formed(decode, document):
    try:
        decode(document)
    except FormatError:
        return False
    except BadSettings:
        pass
    return True


def answer(request):
    adapter = Adapter()
    adapter.state = play([])
    reply = adapter.answer_line(json.dumps(request).encode())
    validator("reply").validate(reply)
    if "error" in reply and "no such seat" not in reply["error"]:
        raise FormatError("$", reply["error"])


SETTINGS = [
    wire.encode(Settings()),
    wire.encode(Settings(ending=Pot(2))),
    {"ending": {"type": "open"}},
]
SIDES = {"first": ["As", "9h", "7d", "Qs"], "second": ["Jh", "As", "5c", "Qs"]}
DOCUMENTS = {
    "settings": (wire.decode_settings, SETTINGS),
    "action": (wire.decode_action, [*SAMPLE_JSON, {"type": "stop"}]),
    "view": (
        wire.decode_view,
        [wire.encode(view(play(actions), 0)) for actions in (SAMPLE[:5], [*SAMPLE, Stop()])],
    ),
    "record": (
        lambda document: record.loads(json.dumps(document)),
        [
            json.loads(record.dumps(record.Record(Settings(players=n), SAMPLE[:1], ["Ann"] * n)))
            for n in (3, 4)
        ],
    ),
    "request": (
        answer,
        [
            {"id": 1, "op": "hello", "protocol": 1},
            {"id": 2, "op": "compare", "mode": "low", **SIDES, "house_rules": {"ten": "above"}},
            {"id": 3, "op": "new", "settings": SETTINGS[0]},
            {"id": 4, "op": "act", "action": SAMPLE_JSON[1]},
            {"id": 5, "op": "view", "seat": 0},
        ],
    ),
}


@pytest.mark.parametrize("name", SCHEMAS)
def test_each_schema_is_a_schema(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert SCHEMAS[name]["$schema"] == Draft202012Validator.META_SCHEMA["$id"]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_codec_accepts_exactly_what_the_schema_does(name):
    (decode, documents), verdicts = DOCUMENTS[name], set()
    for document in documents:
        validator(name).validate(document)
        for edited in neighbours(document):
            valid = validator(name).is_valid(edited)
            no_names = name == "record" and edited == document | {"names": None}
            assert well_formed(decode, edited) == (valid or no_names), edited
            verdicts.add(valid)
    assert verdicts == {True, False}


def test_golden_records_fit_the_schema():
    paths = sorted(GOLDEN.glob("v1-*.json"))
    assert len(paths) == 3
    for path in paths:
        validator("record").validate(json.loads(path.read_bytes()))


def test_the_json_in_the_specification_is_what_the_codec_reads_and_writes():
    settings, actions, seen, saved = map(json.loads, blocks("formats.md"))
    assert settings == wire.encode(Settings()) == wire.encode(wire.decode_settings({}))
    assert actions == wire.encode([*SAMPLE, Stop()])
    assert seen == wire.encode(view(play(SAMPLE), 2))
    assert record.loads(json.dumps(saved)).names == ("North", "East", "West")
    hello, greeting, request, reply = map(json.loads, blocks("protocol.md")[0].splitlines())
    validator("request").validate(hello)
    validator("reply").validate(greeting)
    assert Adapter().answer_line(json.dumps(request).encode()) == reply


@pytest.mark.parametrize(
    ("action", "path", "reason"),
    [
        ([], "$", "expected an object, not a list"),
        ({}, "$.type", "this key is missing"),
        ({"type": "stop", "seat": 0}, "$.seat", "unknown key"),
        ({"type": "stop", "\x1b[2J": 0}, "$['\\x1b[2J']", "unknown key"),
        (SAMPLE_JSON[1] | {"seat": True}, "$.seat", "expected an integer, not true"),
        (SAMPLE_JSON[1] | {"mode": "HIGH"}, "$.mode", "expected 'high' or 'low', not 'HIGH'"),
        (SAMPLE_JSON[0] | {"hands": [[], ["As", "10s"]]}, "$.hands[1][1]", "expected a card"),
        (SAMPLE_JSON[5] | {"face_down": ["9h"]}, "$.face_down", "expected 2 items, not 1"),
    ],
)
def test_a_format_error_names_the_place(action, path, reason):
    with pytest.raises(FormatError, match=re.escape(reason)) as caught:
        wire.decode_action(action)
    assert caught.value.path == path


def test_one_point_zero_is_read_as_one_and_never_written():
    assert json.dumps(wire.encode(wire.decode_action(SAMPLE_JSON[4] | {"defender": 1.0}))).endswith(
        "1}"
    )


def test_malformed_comes_before_illegal():
    with pytest.raises(FormatError):
        wire.decode_settings({"players": 5, "house_rules": {"ten": "other"}})
    with pytest.raises(BadSettings):
        wire.decode_settings({"players": 5})


@pytest.mark.parametrize("value", [play(SAMPLE), [play(SAMPLE)], True, {}])
def test_a_state_has_no_json(value):
    with pytest.raises(TypeError):
        wire.encode(value)
