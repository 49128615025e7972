import json
import re
import subprocess

import pytest

from poker10_ref import Settings, record, wire
from poker10_ref.record import Record
from tests import model
from tests.helpers import GOLDEN, POKER10, SAMPLE, environment, poker10, posix_only, random_game

pytestmark = pytest.mark.slow
NAMES = ("Zoé", "小林", "Agnès")
TEXT = record.dumps(Record(Settings(), SAMPLE, NAMES))
ASCII_LOCALE = {
    "LC_ALL": "C",
    "PYTHONIOENCODING": "",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
}


@pytest.fixture
def replay(tmp_path):
    def replay(content, *flags, **options):
        path = tmp_path / "partie à trois.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return poker10("replay", path, *flags, **options)

    return replay


@pytest.mark.parametrize(
    ("flags", "own"), [([], ""), (["--seat", 0], "2c"), (["--seat", 2], "8d 6h 4s")]
)
def test_it_tells_what_one_seat_saw_and_no_more(replay, flags, own):
    result = replay(TEXT, *flags)
    public = "3s Kc As 9h 7d Qs Jh Jd 5c"
    assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", result.stdout.partition("\n")[2])) == {
        *f"{public} {own}".split()
    }
    assert "小林 wins: 3 cards above 10 against 2" in result.stdout


@pytest.mark.parametrize("ending", ["target", "pot", "stop"])
def test_json_is_the_final_view(ending):
    path = GOLDEN / f"v1-{ending}.json"
    saved = json.loads(path.read_bytes())
    game = model.Game(saved["settings"])
    assert not any(map(game.act, saved["actions"]))
    seen = json.loads(poker10("replay", path, "--seat", 1, "--json").stdout)
    assert model.canonical(seen) == model.canonical(game.view(1))
    assert "Game over" in poker10("replay", path).stdout


def test_however_it_was_saved_and_in_any_locale(replay):
    spaced = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False)
    told, seen = replay(TEXT).stdout, replay(TEXT, "--json").stdout
    for encoding in ("utf-8-sig", "utf-16"):
        content = spaced.replace("\n", "\r\n").encode(encoding)
        assert replay(content).stdout == told
        assert replay(content, "--json", env=ASCII_LOCALE).stdout == seen
        assert replay(content, env=ASCII_LOCALE).stdout == told.encode(
            "ascii", "backslashreplace"
        ).decode("ascii")


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("", "line 1: it is empty"),
        (TEXT[:-9], "it ends too early"),
        (TEXT.replace('"seat":1,"card"', '"seat":1,"seat":1,"card"'), "$.actions[2]"),
        (TEXT.replace('"defender":1', '"defender":true'), "$.actions[4].defender"),
        (TEXT.replace('"version":1', '"version":2'), "$.version: version 2 is newer"),
        (TEXT.replace('"defender":1', '"defender":' + "9" * 5000), "$.actions[4].defender"),
        ("[" * 200_000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_an_unreadable_file_is_status_2_with_the_place(replay, content, place):
    result = replay(content)
    assert result.returncode == 2
    assert place in result.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_an_illegal_action_is_status_1_with_its_number_and_rule(replay, flags):
    result = replay(TEXT.replace('"defender":1', '"defender":0'), *flags)
    assert result.returncode == 1
    assert "action 5 ($.actions[4]) is illegal" in result.stderr
    assert "rule duel.challenge" in result.stderr
    assert "lays" not in result.stdout


def test_a_missing_file_a_folder_and_a_wrong_seat(replay, tmp_path):
    assert poker10("replay", tmp_path / "none.json").returncode == 2
    assert poker10("replay", tmp_path).returncode == 2
    assert replay(TEXT, "--seat", -1).returncode == replay(TEXT, "--seat", 3).returncode == 2


def test_names_stay_text(replay):
    names = ["\x1b[2Ja\nGame over", "\ud800\x9b31m", "\u202eb\x07"]
    result = replay(record.dumps(Record(Settings(), SAMPLE, names)))
    assert result.returncode == 0
    assert result.stdout.replace("\n", "").isprintable()
    assert "\nGame over" not in result.stdout


@posix_only
def test_a_reader_that_stops_early_gets_no_traceback(tmp_path):
    endless = wire.decode_settings({"ending": {"type": "open"}})
    record.save(random_game(endless, 1), tmp_path / "long.json")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment()}
    with subprocess.Popen([*POKER10, "replay", tmp_path / "long.json"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
