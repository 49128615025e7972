"""The records suite says what the schema and the naive engine say, and catches wrong ports."""

import json
import re
import sys
from functools import cache

import pytest

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Adapter
from poker10_ref.conformance.cases.script import spelled_out
from poker10_ref.conformance.run.matching import differences
from tests import model
from tests.conformance import wrong_records
from tests.conformance.kit import FEW, conform, every_case, faulty, patched_port
from tests.schemas import SCHEMAS, validator

pytestmark = pytest.mark.slow
CASES = [case for case in every_case() if case.suite == "records"]
SMALL_FIRST = sorted(CASES, key=lambda case: "/size/" in case.id)


@cache
def fits(text):
    try:
        data = json.loads(text, parse_constant=int)
    except ValueError:
        return False
    head = data | {"actions": data["actions"][:9]} if len(text) > 20_000 else data  # For speed.
    return validator("record").is_valid(head)


def read(text):
    """The code that refuses a record, or its game and what it must be saved as."""
    if not fits(text):
        return "malformed"
    data = json.loads(text)
    settings = spelled_out(json.loads(text, parse_float=lambda n: int(float(n)))["settings"])
    if not model.settings_are_legal(settings):
        return "bad_settings"
    game = model.Game(settings)
    actions = json.loads(text, parse_float=lambda n: int(float(n)))["actions"]
    return next(filter(None, map(game.act, actions)), (game, data | {"settings": settings}))


def test_each_expectation_is_the_schemas_and_the_naive_models():
    for case in CASES:
        game = saved = None
        for step in case.steps:
            send, ok, refused = step["send"], {}, None
            if send["op"] in ("new", "load"):
                empty = {"format": "poker10-record", "version": 1, "actions": []}
                got = read(send.get("text", json.dumps(empty | {"settings": send.get("settings")})))
                refused, (game, saved) = (got, (game, saved)) if type(got) is str else (None, got)
            elif send["op"] != "act":
                ok = saved if send["op"] == "save" else game.view(send["seat"])
            elif not (refused := game.act(send["action"])):
                saved["actions"].append(send["action"])
            if refused:
                assert step["refused"][0] == refused, case.id
            else:
                assert not differences(step, {"ok": ok}), case.id


def test_no_case_needs_more_than_an_ordinary_json_library():
    def once(pairs):
        assert len(dict(pairs)) == len(pairs)

    for case in CASES:
        for text in (step["send"]["text"] for step in case.steps if "text" in step["send"]):
            assert not text.encode().startswith(b"\xef\xbb\xbf")  # Nor a lone surrogate.
            assert '"names":null' not in text  # A reader may take it, or not.
            if "/malformed/text/" not in case.id:
                json.loads(text, object_pairs_hook=once, parse_constant=pytest.fail)


def test_an_integer_past_32_bits_may_be_called_malformed():
    for step in (step for case in CASES for step in case.steps):
        numbers = re.findall(r":(-?\d+)", step["send"].get("text", ""))
        if any(not -(2**31) <= int(number) < 2**31 for number in numbers):
            assert "malformed" in step["refused"]


def objects_of(schema):
    if isinstance(schema, dict) and schema.get("additionalProperties") is False:
        yield schema
    inner = schema.values() if isinstance(schema, dict) else schema
    for part in inner if isinstance(schema, dict | list) else ():
        yield from objects_of(part)


def test_each_key_of_the_schema_is_tried():
    ids, objects = {case.id for case in CASES}, [*objects_of(SCHEMAS["record"])]
    assert len(objects) == 13
    for schema in objects:
        keys = schema["properties"]
        name = "record" if "format" in keys else "settings" if "players" in keys else "house_rules"
        name = keys.get("type", {}).get("const", name)
        kinds = ["unknown-key", *(f"{key}/missing" for key in schema.get("required", ()))]
        kinds += [f"{key}/{kind}" for key in keys for kind in ("null", "boolean", "key-capital")]
        assert {f"records/malformed/{name}/{kind}" for kind in kinds} <= ids


def test_each_house_rule_is_loaded():
    loaded = {pair for case in CASES if "s/house-rule/" in case.id for pair in case.needs.items()}
    assert loaded == {(name, v) for name, values in HOUSE_RULES.items() for v in values[1:]}


def fails(answer, cases):
    for case in cases:
        adapter = Adapter()
        if any(differences(step, answer(adapter, step["send"])) for step in case.steps):
            return True
    return False


@pytest.mark.parametrize("name", wrong_records.WRONG)
def test_a_wrong_reader_or_writer_is_caught(name):
    assert fails(wrong_records.WRONG[name], SMALL_FIRST)


@pytest.mark.parametrize("wrap", [wrong_records.reader, wrong_records.writer])
def test_the_wrappers_are_not_what_is_caught(wrap):
    assert not fails(wrap(lambda data: data), SMALL_FIRST)


def test_a_saved_game_is_judged_by_meaning(tmp_path):
    command = [sys.executable, wrong_records.__file__, "restyled"]
    report = conform(tmp_path, command, "--case", "records").report
    assert (report["passed"], report["suites_passed"]) == (len(CASES), ["records"])


@pytest.mark.parametrize(
    ("name", "cases", "said"),
    [
        (
            "writer/the-stop-is-dropped",
            "save/open/3p",
            ['expected {"type": "stop"}', "length is 21, not"],
        ),
        ("writer/names-are-cut-at-255", "names", ["names[2]: ", "255 characters, not 1,100"]),
        ("writer/names-are-dropped", "*/null", ["names: expected", "step 5"]),
        ("reader/settings-in-any-case", "malformed/settings", ['has "Players" for "players"']),
        ("reader/10-in-a-hand", "malformed/deal", ['hands[0][0] is "10s"', '"hands":[["10s",']),
        ("reader/five-names-for-four", "*/names/*", ["$.names has 5 items, not 4"]),
        ("reader/seats-in-32-bits", "illegal/lay", ["$.actions[5].seat is 4294967296"]),
        ("reader/point-zero-is-refused", "spelling", ["must load", '"version":1.0']),
        ("single-quotes-are-taken", "malformed/text", ["RFC 8259", "in single quotes"]),
        ("replays-in-place", "illegal/bad_deal", ["A refused `load` must", 'after {"op": "load"']),
    ],
)
def test_the_report_says_what_is_wrong_and_blames_no_rule(tmp_path, name, cases, said):
    command = [sys.executable, wrong_records.__file__, name]
    result = conform(tmp_path, command, "--case", f"records/{cases}")
    assert (result.returncode, result.report["suspects"], result.report["hints"]) == (1, [], [])
    assert [words for words in said if words not in result.stdout] == []
    assert result.report["rules"]["setup.players"]["failed"] == 0


def test_an_adapter_that_stops_at_a_long_line_is_told_its_size(tmp_path):
    command = patched_port(tmp_path, "let id = null;", "let id = line[65536] && process.exit();")
    (hint,) = conform(tmp_path, command, "--case", "records/size").report["hints"]
    assert re.search(r"a line of 1\d\d,\d\d\d bytes", hint)


def test_records_without_the_game_are_not_tested(tmp_path):
    command = faulty("claims", {"suites": ["ranking", "records"]})
    report = conform(tmp_path, command, *FEW, "--case", "records").report
    assert report["passed"] == 6 and 'without "game"' in report["hints"][0]
