"""``poker10 play --save``: nothing is lost."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from poker10_ref import Deal, Settings, Target, record
from poker10_ref.cli.play.savefile import locked
from poker10_ref.record import Record
from tests.cli.test_play import ONES
from tests.helpers import POKER10, SAMPLE, environment, poker10, posix_only

RELEASED = Path(__file__).with_name("released")


def moves_of_north(file):
    return [action for action in record.load(file).actions if getattr(action, "seat", None) == 0]


def prompted(out):
    return set(re.findall(r"(?m)^(.+) > $", out))


@contextmanager
def running(*flags):
    def hear_signals():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    line = [*POKER10, "play", "--seed", "1", *flags]
    with subprocess.Popen(line, **pipes, env=environment(), preexec_fn=hear_signals) as process:
        yield process


def wait_for(process, text, times=1):
    shown = b""
    while shown.count(text) < times:
        chunk = process.stdout.read1()
        assert chunk
        shown += chunk


@contextmanager
def sitting(file):
    """A game in which one person has made two moves, and is asked for a third."""
    with running("--save", file) as process:
        process.stdin.write(b"2\n1\n")
        process.stdin.flush()
        wait_for(process, b"North >", 3)
        yield process


@pytest.mark.parametrize(
    ("name", "lang", "people"),
    [
        ("1-of-3", "en", "North"),
        ("1-of-3", "fr", "Nord"),
        ("2-of-3", "en", "North East"),
        ("2-of-3", "fr", "Nord Est"),
        ("3-of-4", "fr", "Nord Est Sud"),
    ],
)
def test_a_game_saved_by_release_1_0_0_resumes_with_the_same_people(run, file, name, lang, people):
    before = record.load(shutil.copy(RELEASED / f"{name}.json", file))
    status, out, _ = run("play", "--save", file, "--seed", 4, "--lang", lang, input=ONES)
    after = record.load(file)
    assert (status, prompted(out)) == (0, set(people.split()))
    assert after.names == before.names and after.actions[: len(before.actions)] == before.actions


@pytest.mark.parametrize(("names", "people"), [(None, "North"), (["A", "B", "C"], "A B C")])
def test_a_record_from_the_library_resumes_as_in_release_1_0_0(run, file, names, people):
    record.save(Record(Settings(), names=names), file)
    typed = "oui\n" * (names is None) + "1\n" * 20
    assert prompted(run("play", "--save", file, input=typed).out) == set(people.split())
    assert record.load(file).names == (names and tuple(names))


@pytest.mark.parametrize("answer", ["", "\n", "n\n", ONES, "y\n"], ids=range(5))
@pytest.mark.parametrize(
    ("names", "flags", "taken"),
    [
        (["Zoé", "Léo", "Bot 2"], "--humans 0 --seed 7", "Zoé, Léo,"),
        (["Zoé", "Léo", "Bot 2"], "--humans 1 --bots novice", "Léo,"),
        (None, "", "East, South,"),
        (None, "--names A,B,C", "B, C,"),
    ],
)
def test_no_bot_takes_a_persons_seat_without_a_yes(run, file, names, flags, taken, answer):
    record.save(Record(Settings(ending=Target(2)), SAMPLE[:2], names), file)
    before = file.read_bytes()
    status, out, _ = run("play", *flags.split(), "--save", file, input=answer)
    assert f"bots would play for {taken} and" in out
    assert (status, file.read_bytes() == before) == ((0, False) if answer == "y\n" else (2, True))


def test_people_who_name_a_record_stay_people(run, file):
    record.save(Record(Settings()), file)
    run("play", "--humans", 3, "--names", "A,B,C", "--save", file)
    assert prompted(run("play", "--save", file, input="1\n" * 20).out) == {*"ABC"}


@pytest.mark.parametrize(
    ("steps", "duels", "past"), [(8, 1, True), (7, 1, True), (6, 1, False), (7, 2, False)]
)
def test_a_number_of_duels_that_is_past_does_not_end_the_game(run, file, steps, duels, past):
    record.save(Record(Settings(), [*SAMPLE, SAMPLE[0]][:steps], ["A", "B", "C"]), file)
    before = file.read_bytes()
    status, _, err = run("play", "--duels", duels, "--save", file)
    assert (status, "would end the saved game" in err) == (2 * past, past)
    assert not past or file.read_bytes() == before


def test_long_names_that_start_alike_have_a_lock_each(tmp_path):
    first, second = (str(tmp_path / f"{'😀' * 60}{end}.json") for end in "ab")
    with locked(first), locked(second):
        assert len(os.listdir(tmp_path)) == 2


@pytest.mark.parametrize(
    ("flags", "people"),
    [
        (["--names", "Zoé,Léo,Max"], {"Zoé"}),
        (["--names", "Zoé"], {"Zoé"}),
        (["--names", "Zoé, Léo", "--humans", 2, "--bots", "novice"], {"Zoé", "Léo"}),
        (["--names", "Zoé,Léo [bot],Max", "--humans", 2], {"Zoé", "Léo [bot]"}),
        (["--names", "Zoé,Bot 1,Max", "--humans", 2], {"Zoé", "Bot 1"}),
    ],
)
def test_named_people_and_bots_stay_what_they_were(run, file, flags, people):
    run("play", *flags, "--save", file)
    assert prompted(run("play", "--save", file, "--lang", "fr", input="1\n" * 20).out) == people
    assert run("play", *flags, "--save", file).status == 0


@pytest.mark.parametrize("level", [[], ["--bots", "novice"]])
@pytest.mark.parametrize(
    "names", ["Me,Bot 1,Bot 2", "Player 0,Player 1,Bot 2", "Bot 0,Bot 2,Bot 1"]
)
def test_a_name_is_shown_as_it_was_given(run, file, names, level):
    flags = "--target", 2, "--seed", 1, "--save", file
    first = run("play", "--names", names, *level, *flags, input="1\n").out
    resumed = run("play", *flags, input=ONES).out
    assert prompted(first) == prompted(resumed) == {names.split(",")[0]}
    for out in (first, resumed, run("replay", file).out):
        assert all(name in out for name in names.split(","))
        assert not re.search(r"North|East|South|\[", out)


def test_an_empty_file_takes_a_new_game(run, file):
    file.touch()
    assert run("play", "--save", file, input="1\n").status == 0 and len(moves_of_north(file)) == 1


def test_an_old_game_can_be_given_names(run, file):
    shutil.copy(RELEASED / "1-of-3.json", file)
    run("play", "--names", "Zoé,Léo,Max", "--save", file)
    assert prompted(run("play", "--save", file, "--seed", 4, input=ONES).out) == {"Zoé"}
    assert record.load(file).names == ("Zoé", "Léo", "Max")


def test_a_resumed_seed_goes_on_as_if_never_paused(run, file, tmp_path):
    flags = "play", "--seed", 5, "--target", 3, "--save"
    run(*flags, tmp_path / "whole.json", input=ONES)
    assert "The game is saved" in run(*flags, file, input="1\n" * 5).out
    run("play", "--seed", 5, "--save", file, input=ONES)
    game = record.load(file)
    assert (
        file.read_bytes() == (tmp_path / "whole.json").read_bytes() == record.dumps(game).encode()
    )
    deals = [action for action in game.actions if isinstance(action, Deal)]
    assert len(set(deals)) == len(deals) > 2
    assert "wins the game" in run("play", "--save", file).out and record.load(file) == game


@pytest.mark.parametrize(
    "flags",
    [
        "--players 4",
        "--target 9",
        "--pot 3",
        "--open",
        "--house-rule ten=above",
        "--first-base 1",
        "--names Léo",
    ],
)
def test_flags_that_contradict_a_saved_game_are_refused(run, file, flags):
    run("play", "--names", "Zoé", "--save", file, input="1\n")
    before, result = file.read_bytes(), run("play", *flags.split(), "--save", file, input=ONES)
    assert (result.status, file.read_bytes()) == (2, before)
    assert f"{flags.split()[0]} " in result.err and "contradicts" in result.err


@pytest.mark.parametrize(
    ("content", "status"),
    [
        ("my shopping list", 2),
        ('{"format":"poker10-record","version":1,"settings":{},"actions":[STOP,STOP]}', 1),
    ],
)
def test_a_file_that_fails_to_load_is_left_alone(run, file, content, status):
    file.write_text(content := content.replace("STOP", '{"type":"stop"}'))
    result = run("play", "--save", file, input=ONES)
    assert (result.status, "left as it is" in result.err) == (status, status == 2)
    assert file.read_text() == content and os.listdir(file.parent) == [file.name]


@posix_only
@pytest.mark.parametrize(
    "path", ["missing/../notes.txt", "notes.txt", "notes.txt/", "games/", "no/game.json", ".", ""]
)
def test_a_path_that_names_no_game_is_refused_before_the_first_move(run, file, monkeypatch, path):
    monkeypatch.chdir(file.parent)
    (notes := file.with_name("notes.txt")).write_text("mine")
    assert run("play", "--save", path, input=ONES)[:2] == (2, "")
    assert (os.listdir(), notes.read_text()) == (["notes.txt"], "mine")


def test_a_read_only_game_is_refused_before_the_first_move(run, file):
    run("play", "--save", file, input="1\n")
    file.chmod(0o444)
    before, result = file.read_bytes(), run("play", "--save", file, input=ONES)
    assert (result.status, result.out, file.read_bytes()) == (2, "", before)
    assert "read-only" in result.err


def test_a_file_with_the_locks_name_is_kept(run, file):
    (other := file.with_name(f".{file.name}.lock")).write_text("mine")
    assert run("play", "--save", file).status == 0 and other.read_text() == "mine"


@pytest.mark.parametrize("done", [True, False])
def test_ctrl_c_in_the_middle_of_a_save_keeps_the_move(run, file, monkeypatch, done):
    real, saves = os.replace, []

    def interrupted(*paths):
        saves.append(paths)
        if done or len(saves) != 3:
            real(*paths)
        if len(saves) == 3:  # The empty game, the deal, and then the first move.
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", interrupted)
    status, out, _ = run("play", "--save", file, input=ONES)
    assert (status, len(moves_of_north(file))) == (130, 1) and "The game is saved" in out


@posix_only
def test_a_signal_waits_for_the_save_to_end(run, file, monkeypatch):
    real, before = os.replace, signal.signal(signal.SIGINT, signal.default_int_handler)

    def impatient(*paths):
        if file.exists():
            signal.raise_signal(signal.SIGINT)
        real(*paths)

    monkeypatch.setattr(os, "replace", impatient)
    status = run("play", "--save", file).status
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler
    assert (status, len(record.load(file).actions)) == (130, 1)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_loses_no_move(run, file, name):
    with sitting(file) as process:
        process.send_signal(number := getattr(signal, name))
        assert b"Traceback" not in process.stdout.read()
    assert process.returncode == (130 if name == "SIGINT" else -number)
    assert len(moves_of_north(file)) == 2 and file.stat().st_mode & 0o777 == 0o600
    assert run("play", "--save", file).status == 0
    assert os.listdir(file.parent) == [file.name]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "closed pipe"])
def test_a_game_of_bots_is_kept_however_it_is_ended(file, how):
    with running("--humans", "0", "--target", "1000000", "--save", file) as process:
        wait_for(process, b"Duel 20:")
        if how == "closed pipe":
            process.stdout.close()
        else:
            process.send_signal(getattr(signal, how))
            assert b"Traceback" not in process.stdout.read()
    assert len(record.load(file).actions) > 19 * 7 and os.listdir(file.parent) == [file.name]


def test_a_game_of_bots_is_saved_as_it_goes(run, file, monkeypatch):
    sizes, real, clock = [], os.replace, iter(range(10**6))
    monkeypatch.setattr("time.monotonic", lambda: next(clock) / 10)
    monkeypatch.setattr(os, "replace", lambda a, b: sizes.append(os.path.getsize(a)) or real(a, b))
    run("play", "--humans", 0, "--open", "--duels", 10, "--save", file)
    assert 5 < len(set(sizes)) < 12


@pytest.mark.slow
@posix_only
def test_a_second_play_on_the_file_is_refused(run, file):
    (link := file.with_name("link.json")).symlink_to(file)
    with sitting(file):
        for path in (file, link):
            second = run("play", "--save", path, input=ONES)
            assert second.status == 2 and "another poker10 play is using it" in second.err
    assert len(moves_of_north(file)) == 2


@pytest.mark.slow
@posix_only
def test_a_file_changed_by_another_program_is_not_written_over(file):
    with sitting(file) as process:
        file.write_text("changed")
        shown, _ = process.communicate(b"1\n1\n")
    assert (process.returncode, file.read_text()) == (2, "changed")
    assert b"the last move does not count" in shown


@pytest.mark.slow
@posix_only
def test_a_full_disk_keeps_every_move_that_was_announced(file):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    result = poker10(
        "play", "--seed", 1, "--save", file, input=ONES, env=env, preexec_fn=small_disk
    )
    announced = re.findall(r"North (announces|exposes|challenges|lays|takes)", result.stdout)
    assert result.returncode == 2 and "could not save" in result.stderr
    assert len(moves_of_north(file)) == len(announced) > 3
    assert os.listdir(file.parent) == [file.name]
