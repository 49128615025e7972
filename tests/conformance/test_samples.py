"""The sample records say what the independent model says, and the schemas stand alone."""

import json

import jsonschema
import pytest

from poker10_ref import BadSettings, FormatError, ReplayError, record
from poker10_ref import _specification as specification
from poker10_ref.conformance.cases.script import spelled_out
from tests import model
from tests.schemas import SCHEMAS

RECORDS = specification.FOLDER / "records"
SAMPLES = sorted(str(path.relative_to(RECORDS))[:-14] for path in RECORDS.rglob("*.expected.json"))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample(name):
    text = (RECORDS / f"{name}.json").read_bytes()
    data, expected = json.loads(text), json.loads((RECORDS / f"{name}.expected.json").read_bytes())
    assert name.startswith("good") == (list(expected) == ["views"])
    if "malformed" in expected:
        with pytest.raises(FormatError) as malformed:
            record.loads(text)
        assert malformed.value.path == expected["malformed"]
        if not name.endswith("repeated-key"):  # A schema is never shown the first of two keys.
            with pytest.raises(jsonschema.ValidationError):
                jsonschema.validate(data, SCHEMAS["record"])
        return
    jsonschema.validate(data, SCHEMAS["record"])
    settings = spelled_out(data["settings"])
    if not model.settings_are_legal(settings):
        assert expected == {"refused": ["bad_settings"]}
        with pytest.raises(BadSettings):
            record.loads(text)
        return
    game = model.Game(settings)
    refusals = ((i, code) for i, action in enumerate(data["actions"]) if (code := game.act(action)))
    index, code = next(refusals, (None, None))
    assert (expected.get("index"), expected.get("refused", [None])[0]) == (index, code)
    views = [game.view(seat) for seat in (*range(settings["players"]), None)]
    assert model.canonical(expected["views"]) == model.canonical(views)
    if code:
        with pytest.raises(ReplayError) as illegal:
            [*record.replay(record.loads(text))]
        assert (illegal.value.index, illegal.value.code) == (index, code)
    else:
        assert [*record.replay(record.loads(text))][-1].step == views[0]["step"]


def references(data):
    if isinstance(data, dict):
        yield from [data["$ref"]] if "$ref" in data else []
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from references(item)


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_needs_no_other_file(name):
    own = {f"#/$defs/{key}" for key in SCHEMAS[name]["$defs"]}
    assert set(references(SCHEMAS[name])) == own
