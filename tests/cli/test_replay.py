import json
import re
import subprocess
import sys

import pytest

from poker10_ref import Open, Settings, record
from poker10_ref.record import Record
from tests import model
from tests.cli.test_commands import ENGLISH
from tests.helpers import GOLDEN, POKER10, SAMPLE, environment, poker10, posix_only, random_game

NAMES = ("Zoé", "小林", "Agnès")
TEXT = record.dumps(Record(Settings(), SAMPLE, NAMES))
ASCII_LOCALE = {
    "LC_ALL": "C",
    "PYTHONIOENCODING": "",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
}


@pytest.fixture
def replay(run, tmp_path, monkeypatch):
    def replay(content, *flags):
        monkeypatch.chdir(tmp_path)
        path = tmp_path / "partie à trois.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("replay", path.name, *flags)

    return replay


@pytest.mark.parametrize(
    ("seat", "own"),
    [(None, ""), (0, "2c"), ("north", "2c"), (2, "8d 6h 4s"), ("agnes", "8d 6h 4s")],
)
def test_it_tells_what_one_seat_saw_and_no_more(replay, seat, own):
    out = replay(TEXT, *([] if seat is None else ["--seat", seat])).out
    public = "3s Kc As 9h 7d Qs Jh Jd 5c"
    assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", out)) == {*f"{public} {own}".split()}
    assert "小林 wins the duel: 3 cards above 10 against 2" in out
    assert "Unfinished after 7 actions" in out


@pytest.mark.parametrize("ending", ["target", "pot", "stop"])
def test_json_is_the_final_view_in_any_language(run, ending):
    path = GOLDEN / f"v1-{ending}.json"
    saved = json.loads(path.read_bytes())
    game = model.Game(saved["settings"])
    assert not any(map(game.act, saved["actions"]))
    seen = run("replay", path, "--seat", 1, "--json").out
    assert model.canonical(json.loads(seen)) == model.canonical(game.view(1))
    assert run("replay", path, "--seat", 1, "--json", "--lang", "fr").out == seen
    assert run("replay", path).out.count("Game over") == 1
    assert not re.search(ENGLISH, run("replay", path, "--lang", "fr").out)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_however_it_was_saved(replay, encoding):
    spaced = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False)
    assert replay(spaced.replace("\n", "\r\n").encode(encoding)) == replay(TEXT)


@pytest.mark.slow
def test_in_an_ascii_locale(replay, file):
    file.write_text(TEXT, encoding="utf-8")
    told = replay(TEXT).out.encode("ascii", "backslashreplace").decode()
    assert poker10("replay", file, env=ASCII_LOCALE).stdout == told


@pytest.mark.parametrize(
    ("content", "english", "french"),
    [
        ("", "line 1: it is empty", "ligne 1, le fichier est vide"),
        (TEXT[:-9], "line 11, column 36: not valid JSON", "le JSON est incorrect"),
        (TEXT.replace("小林", "").encode("cp1252"), "not UTF-8 text", "pas du texte UTF-8"),
        (TEXT.replace('"mode"', '"seat":1,"mode"'), "appears twice", "figure deux fois"),
        (TEXT.replace('der":1', 'der":true'), "$.actions[4].defender", "un nombre entier, et non"),
        (TEXT.replace('der":1', 'der":NaN'), "NaN is not", "NaN n'est pas"),
        (TEXT.replace('der":1', 'der":' + "9" * 5000), "300 digits", "300 chiffres"),
        (TEXT.replace('"high"', "[]"), "'low', not a list", "'high' ou 'low', et non une liste"),
        (TEXT.replace('"3s"', '"3♠"'), "not '3♠'", "il faut une carte"),
        (TEXT.replace('["9h","7d"]', "[]"), "2 items", "2 éléments"),
        (TEXT.replace('"version":1', '"version":2'), "version 2 is newer", "trop récente"),
        (TEXT.replace('"version":1', '"version":0'), "no version 0", "pas de version 0"),
        (TEXT.replace('"names"', '"noms"'), "$.noms: unknown key", "clé inconnue"),
        (TEXT.replace('"Zoé",', ""), "expected 3 names", "il faut 3 noms"),
        (TEXT.replace('"Zoé"', "{}"), "a string, not an object", "un texte, et non un objet"),
        ("{}", "$.format: this key is missing", "cette clé manque"),
        ("[" * 200_000, "nested too deeply", "niveaux imbriqués"),
    ],
    ids=range(17),
)
def test_an_unreadable_file_is_status_2_with_the_cause(replay, content, english, french):
    for lang, cause in (("en", english), ("fr", french)):
        status, out, err = replay(content, "--lang", lang)
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert "partie à trois.json" in err and cause in err
    assert not re.search(ENGLISH, err)


@pytest.mark.parametrize("flags", [[], ["--json"], ["--lang", "fr"]])
def test_an_illegal_action_is_status_1_with_its_place_and_rule(replay, flags):
    status, out, err = replay(TEXT.replace('"defender":1', '"defender":0'), *flags)
    assert status == 1 and "action 5 ($.actions[4])" in err and "duel.challenge" in err
    assert "lays" not in out


def test_illegal_settings_are_status_1_and_a_wrong_seat_is_2(replay):
    assert replay(TEXT.replace('"players":3', '"players":5')).status == 1
    assert [replay(TEXT, "--seat", seat).status for seat in (-1, 3, "west", "")] == [2] * 4


def test_a_narrow_terminal_never_splits_a_combination(replay, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", "1")
    for columns in range(35, 70, 5):
        monkeypatch.setenv("COLUMNS", str(columns))
        out = replay(TEXT, "--lang", "fr").out
        assert "A♠ D♠ 9♥ 7♦" in out and "D♠ V♥ V♦ 5♣" in out
        assert max(map(len, out.splitlines())) < columns


def test_names_stay_text(replay):
    names = ["\x1b[2Ja\nGame over", "\ud800\x9b31m", "\u202eb\x07"]
    status, out, _ = replay(record.dumps(Record(Settings(), SAMPLE, names)))
    assert status == 0 and out.replace("\n", "").isprintable() and "\nGame over" not in out


@pytest.mark.slow
@posix_only
def test_a_reader_that_stops_early_gets_no_traceback(file):
    record.save(random_game(Settings(ending=Open()), 1), file)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment()}
    with subprocess.Popen([*POKER10, "replay", file], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that is enforced")
@pytest.mark.parametrize("real", [True, False])
def test_the_largest_files_under_a_gibibyte(file, real):
    import resource

    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    # A name beyond the BMP makes Python hold the whole text at four bytes a character.
    head, _, duel = TEXT.replace("Zoé", "😀").removesuffix("\n]}\n").partition('"actions":[')
    if not real:
        duel = "[]"
    copies = (63 << 20) // (len(duel) + 1)
    file.write_text(f'{head}"actions":[{f"{duel}," * (copies - 1)}{duel}]}}', encoding="utf-8")
    result = poker10("replay", file, "--json", preexec_fn=capped)
    # The sample duel cannot be played twice: to say so, the reader has read all of it.
    status, cause = (1, "action 9 ") if real else (2, "at $.actions[0]: expected an object")
    assert (result.returncode, result.stderr.count("\n")) == (status, 1) and cause in result.stderr
