import errno
import hashlib
import json
import os
import stat
import unicodedata
from dataclasses import replace

import pytest

from poker10_ref import BadSettings, FormatError, ReplayError, Settings, Stop, record, view, wire
from poker10_ref._json import files
from poker10_ref.record import Record
from tests import model
from tests.helpers import GOLDEN, SAMPLE, SAMPLE_JSON, play, posix_only

NAMES = ("Zoé", unicodedata.normalize("NFD", "Agnès"), "小林\u2028نصر")
GAME = Record(Settings(), SAMPLE, NAMES)
TEXT = record.dumps(GAME)

# Version 1 files, which every later release must open. They are never regenerated.
GOLDEN_FILES = {
    "target": ("b88ee7a01a70f80a", (0, 0, 4)),
    "pot": ("879f7b3c76c2997e", (0, 8, 0, 0)),
    "stop": ("8c82b0240a582c77", (2, 2, 0)),
}


@pytest.mark.rule("end.target", "end.pot", "end.stop")
@pytest.mark.parametrize("ending", GOLDEN_FILES)
def test_a_golden_record_opens_whole(ending):
    path, (digest, scores) = GOLDEN / f"v1-{ending}.json", GOLDEN_FILES[ending]
    assert hashlib.sha256(path.read_bytes()).hexdigest().startswith(digest)
    game, data = record.load(path), json.loads(path.read_bytes())
    *_, last = record.replay(game)
    naive = model.Game(data["settings"])
    assert not any(map(naive.act, data["actions"]))
    assert model.canonical(wire.encode(view(last, 0))) == model.canonical(naive.view(0))
    assert (last.ended_by, last.scores) == (ending, scores)
    assert json.loads(record.dumps(game)) == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, encoding, indent):
    text = json.dumps(json.loads(TEXT), indent=indent, sort_keys=True, ensure_ascii=False)
    mark = "\ufeff" if "16" in encoding else ""
    (tmp_path / "game").write_bytes(f"{mark}\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    assert record.load(tmp_path / "game") == GAME == record.loads("\ufeff" + text)


def test_any_name_survives(tmp_path):
    game = Record(Settings(), names=["\ud800", '"\\\x1b[2J\n', ""])
    record.save(game, tmp_path / "game")
    assert record.load(str(tmp_path / "game")) == game
    assert "Zoé" in TEXT and "names" not in record.dumps(Record(Settings()))


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ("", "line 1: it is empty"),
        ("\ufeff \r\n", "line 1: it is empty"),
        (TEXT[:-40], "line 11, column"),
        (TEXT + "{}", "line 13, column 1: not valid JSON"),
        ("[]", "expected an object"),
        ("{}", "$.format: this key is missing"),
        (
            TEXT.replace('"mode"', '"mode":"low","mode"'),
            "$.actions[1]: the key 'mode' appears twice",
        ),
        (TEXT.replace('"version":1', '"version":2,"new":0'), "$.version: version 2 is newer"),
        (TEXT.replace('"version":1', '"version":0'), "$.version: there is no version 0"),
        (TEXT.replace('"version":1', '"version":true'), "$.version: expected an integer"),
        (TEXT.replace('"version":1', '"version":1,"note":0'), "$.note: unknown key"),
        (
            TEXT.replace(":10}", ":" + "9" * 5000 + "}"),
            "$.settings.ending.points: a number of more",
        ),
        (TEXT.replace(":10}", ":NaN}"), "$.settings.ending.points: NaN is not"),
        (TEXT.replace(":10}", ":1e999}"), "$.settings.ending.points: expected an integer"),
        (TEXT.replace('"defender":1', '"defender":true'), "$.actions[4].defender: expected an"),
        ('{"a":1,"a":2}', "the key 'a' appears twice"),
        (TEXT.replace('"3s"', '"3♠"'), "not '3♠'"),
        (TEXT.replace('"Zoé",', ""), "$.names: expected 3 names"),
        (TEXT.replace('"Zoé"', "7"), "$.names[0]: expected a string"),
        ('{"a":"[[",\n"b":' + "[" * 100_000, "nested too deeply"),
        (TEXT.replace('"Zoé"', "[" * 200 + "]" * 200), "$.names[0]: expected a string"),
        (record.dumps(Record(Settings(), names="a é b".split())).encode("cp1252"), "line 3, byte"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_malformed_record_is_refused_with_the_place(data, place):
    with pytest.raises(FormatError) as caught:
        record.loads(data)
    assert place in str(caught.value) and len(str(caught.value)) < 200


def test_illegal_settings_are_not_malformed():
    with pytest.raises(BadSettings):
        record.loads(TEXT.replace('"players":3', '"players":5'))


def test_the_size_limit(tmp_path, monkeypatch):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(1 << 33)
    with pytest.raises(FormatError, match="limit of 64 MiB"):
        record.load(tmp_path / "huge")
    monkeypatch.setattr(files, "MAX_BYTES", len(TEXT.encode()))
    record.save(GAME, tmp_path / "game")
    with pytest.raises(FormatError, match="limit"):  # What could not be loaded is not saved.
        record.save(Record(Settings(), [*SAMPLE, Stop()], NAMES), tmp_path / "game")
    assert record.load(tmp_path / "game") == GAME
    with pytest.raises(FormatError, match="limit"):
        record.dumps(Record(Settings(), [*SAMPLE, Stop()], NAMES))


@pytest.mark.parametrize("kind", [str, str.encode])
@pytest.mark.parametrize(
    ("before", "junk", "path"),
    [
        ('"actions":[', "{},", "$.actions[0].type"),
        ('"actions" : [ {"type":"stop"} ,\n', "[],", "$.actions[1]"),
        ('"actions":[],"names":[', "{},", "$"),
        ('"actions":[', "[", "$"),
    ],
)
def test_more_values_than_any_game_has_are_not_parsed(monkeypatch, kind, before, junk, path):
    monkeypatch.setattr(files, "MAX_BYTES", 1 << 16)
    monkeypatch.delattr(json, "loads")
    with pytest.raises(FormatError) as caught:
        record.loads(kind('{"format":"poker10-record","version":1,' + before + junk * 20_000))
    assert caught.value.path == path


def test_the_most_actions_that_fit_are_written_and_read(monkeypatch):
    game = Record(Settings(), [Stop()] * 5000)
    monkeypatch.setattr(files, "MAX_BYTES", len(record.dumps(game)))
    assert record.loads(record.dumps(game)) == game


def test_a_record_goes_to_and_from_plain_values():
    data = {"format": "poker10-record", "version": 1, "settings": wire.encode(Settings())}
    data["actions"] = SAMPLE_JSON
    assert record.encode(GAME) == data | {"names": list(NAMES)}
    nameless = replace(GAME, names=None)
    assert record.encode(nameless) == data
    assert record.decode(data) == record.decode(data | {"names": None}) == nameless
    assert (nameless.format, nameless.version) == ("poker10-record", 1)


@pytest.mark.rule("duel.order")
def test_replay_stops_at_an_illegal_action():
    states = record.replay(Record(Settings(), [*SAMPLE[:2], *SAMPLE[3:]]))
    assert [next(states) for _ in range(3)] == [play(SAMPLE[:steps]) for steps in range(3)]
    with pytest.raises(ReplayError) as caught:
        next(states)
    assert (caught.value.index, caught.value.refusal.code) == (2, "wrong_seat")
    assert (caught.value.code, caught.value.rule) == ("wrong_seat", "duel.order")
    assert list(states) == []


@posix_only
def test_a_save_is_private_and_goes_through_a_link(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "link").symlink_to("real")
    record.save(GAME, tmp_path / "link")
    assert (tmp_path / "link").is_symlink() and record.load(tmp_path / "real") == GAME
    assert stat.S_IMODE((tmp_path / "real").stat().st_mode) == 0o600


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_file_and_nothing_else(tmp_path, monkeypatch, call, error):
    def fail(*arguments):
        raise error

    record.save(GAME, tmp_path / "game")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(type(error)):
        record.save(Record(Settings()), tmp_path / "game")
    assert os.listdir(tmp_path) == ["game"] and record.load(tmp_path / "game") == GAME


def test_an_os_error_passes_through(tmp_path):
    with pytest.raises(FileNotFoundError):
        record.load(tmp_path / "missing")
    with pytest.raises(OSError, match="Not a regular file"):
        record.save(GAME, tmp_path)


def test_a_record_copies_its_lists_and_hides_its_cards():
    actions = list(SAMPLE)
    game = Record(Settings(), actions, list(NAMES))
    actions.clear()
    assert game == GAME and hash(game) == hash(GAME) and "As" not in repr(game)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Record({}),
        lambda: Record(Settings(), [{"type": "stop"}]),
        lambda: Record(Settings(), names="abc"),
        lambda: Record(Settings(), names=[1, 2, 3]),
        lambda: record.loads(None),
        lambda: record.load(0),
        lambda: record.encode(play(SAMPLE)),
        lambda: record.dumps(play(SAMPLE)),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError):
        call()


@posix_only
@pytest.mark.parametrize(
    "path",
    ["missing/../notes", "notes/", "notes/.", "notes/../notes", "new/", "new/.", "astray", ""],
)
def test_a_save_goes_where_the_system_would_open_the_path_or_nowhere(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "astray").symlink_to("missing/../notes")
    with pytest.raises(OSError):
        record.save(GAME, path)
    assert sorted(os.listdir()) == ["astray", "notes"]
    assert (tmp_path / "notes").read_text() == "mine"


@posix_only
def test_a_link_may_name_a_file_that_is_not_there_yet(tmp_path):
    (tmp_path / "link").symlink_to("real")
    record.save(GAME, tmp_path / "link")
    assert record.load(tmp_path / "real") == GAME


def test_a_read_only_file_is_not_replaced(tmp_path):
    record.save(GAME, tmp_path / "game")
    (tmp_path / "game").chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        record.save(Record(Settings()), tmp_path / "game")
    assert os.listdir(tmp_path) == ["game"] and record.load(tmp_path / "game") == GAME


def test_a_save_in_the_middle_of_another_disturbs_neither(tmp_path, monkeypatch):
    def save_another_first(draft, target):
        monkeypatch.undo()
        record.save(Record(Settings()), tmp_path / "other")
        os.replace(draft, target)

    monkeypatch.setattr(os, "replace", save_another_first)
    record.save(GAME, tmp_path / "game")
    saved = {path.name: record.load(path) for path in tmp_path.iterdir()}
    assert saved == {"game": GAME, "other": Record(Settings())}
