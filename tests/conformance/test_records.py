"""The records suite says what the schema and the naive model say, and catches wrong ports."""

import json
import sys

import pytest

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Adapter
from poker10_ref.conformance.cases.script import spelled_out
from poker10_ref.conformance.run.matching import differences
from tests import model
from tests.conformance import wrong_records
from tests.conformance.kit import FEW, conform, every_case, faulty
from tests.schemas import validator

pytestmark = pytest.mark.slow
CASES = [case for case in every_case() if case.suite == "records"]
SMALL_FIRST = sorted(CASES, key=lambda case: "/size/" in case.id)


def read(text):
    """The code that refuses a record, or its game and what it must be saved as."""
    try:
        data = json.loads(text)
    except ValueError:
        return "malformed"
    head = data | {"actions": data["actions"][:9]} if len(text) > 20_000 else data  # For speed.
    if not validator("record").is_valid(head):
        return "malformed"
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
            if "/malformed/text/" not in case.id:
                json.loads(text, object_pairs_hook=once, parse_constant=pytest.fail)


def test_each_house_rule_is_loaded():
    loaded = {pair for case in CASES if "s/house-rule/" in case.id for pair in case.needs.items()}
    assert loaded == {(name, v) for name, values in HOUSE_RULES.items() for v in values[1:]}


def fails(answer):
    for case in SMALL_FIRST:
        adapter = Adapter()
        if any(differences(step, answer(adapter, step["send"])) for step in case.steps):
            return True
    return False


@pytest.mark.parametrize("name", wrong_records.WRONG)
def test_a_wrong_reader_or_writer_is_caught(name):
    assert fails(wrong_records.WRONG[name])


@pytest.mark.parametrize("wrap", [wrong_records.reader, wrong_records.writer])
def test_the_wrappers_are_not_what_is_caught(wrap):
    assert not fails(wrap(lambda data: data))


def test_a_saved_game_is_judged_by_meaning(tmp_path):
    command = [sys.executable, wrong_records.__file__, "restyled"]
    report = conform(tmp_path, command, "--case", "records").report
    assert (report["passed"], report["suites_passed"]) == (len(CASES), ["records"])


def test_a_wrong_record_names_its_action_and_no_rule(tmp_path):
    command = [sys.executable, wrong_records.__file__, "writer/the-stop-is-dropped"]
    result = conform(tmp_path, command, "--case", "records/save/open/3p")
    assert (result.returncode, result.report["suspects"]) == (1, [])
    assert 'actions[21]: expected {"type": "stop"}, got ' in result.stdout


def test_records_without_the_game_are_not_tested(tmp_path):
    command = faulty("claims", {"suites": ["ranking", "records"]})
    report = conform(tmp_path, command, *FEW, "--case", "records").report
    assert report["passed"] == 6 and 'without "game"' in report["hints"][0]
