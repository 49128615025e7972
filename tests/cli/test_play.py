"""``poker10 play``: the game, the screen and the saved file."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest

from poker10_ref import Deal, Phase, Pot, Stop, record
from tests.helpers import POKER10, environment, poker10, posix_only

pytestmark = pytest.mark.slow
CARD = r"\b[2-9TJQKA][cdhs]\b"
ONES = "1\n" * 5000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def last_state(file):
    return [*record.replay(record.load(file))][-1]


def moves_of_seat_0(file):
    return [action for action in record.load(file).actions if getattr(action, "seat", None) == 0]


@contextmanager
def sitting(file):
    """A game in which one human has made two moves, and is asked for a third."""
    with subprocess.Popen(
        [*POKER10, "play", "--seed", "1", "--save", file],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"2\n1\n")
        process.stdin.flush()
        shown = b""
        while shown.count(b"stop or quit") < 3:
            chunk = process.stdout.read1()
            assert chunk
            shown += chunk
        yield process


def test_bots_play_a_whole_game_without_input(file):
    result = poker10("play", "--humans", 0, "--seed", 7, "--save", file)
    state = last_state(file)
    assert (result.returncode, state.ended_by) == (0, "target")
    assert result.stdout.endswith(f"Bot {state.winners[0]} wins the game.\n")
    assert result.stdout.isascii() and "\x1b" not in result.stdout
    assert poker10("play", "--humans", 0, "--seed", 8).stdout != result.stdout


def test_the_flags_reach_the_settings(file):
    flags = "--players 4 --pot 2 --first-base 3 --house-rule tie=base_loses --humans 0"
    poker10("play", *flags.split(), "--save", file)
    state = last_state(file)
    assert (state.settings.ending, state.settings.first_base) == (Pot(2), 3)
    assert (state.settings.house_rules.tie, sum(state.scores)) == ("base_loses", 8)


def test_an_open_game_of_bots_needs_a_number_of_duels(file):
    refused = poker10("play", "--humans", 0, "--open", "--save", file)
    assert (refused.returncode, "--duels" in refused.stderr, file.exists()) == (2, True, False)
    played = poker10("play", "--humans", 0, "--open", "--duels", 5)
    assert played.stdout.count("Showdown") == 5
    assert "agreed to stop" in played.stdout


@pytest.mark.parametrize(
    "flags", ["--players 5", "--humans 4", "--target 0", "--pot 1 --open", "--first-base -1"]
)
def test_bad_flags_are_status_2(flags):
    assert poker10("play", *flags.split()).returncode == 2


def test_a_typo_gets_a_new_prompt_and_a_stop_needs_a_yes(file):
    result = poker10("play", "--save", file, input="0\n3\nhgih\n\n²\nstop\nn\n 1 \r\nSTOP\ny\n")
    assert result.stdout.count("That is not a choice") == 5
    assert len(moves_of_seat_0(file)) == 1
    assert record.load(file).actions[-1] == Stop()


def test_a_human_sees_no_hidden_card(file):
    shown = poker10("play", "--first-base", 1, "--seed", 3, "--save", file, input="").stdout
    deal, _, exposed = record.load(file).actions
    assert set(re.findall(CARD, shown)) == set(map(str, (*deal.hands[0], exposed.card)))


def on_a_terminal(*flags, keys, **env):
    import pty

    ours, theirs = pty.openpty()
    env = environment(**{"TERM": "xterm", "NO_COLOR": ""} | env)
    with subprocess.Popen([*POKER10, "play", *flags], stdin=theirs, stdout=theirs, env=env):
        os.close(theirs)
        os.write(ours, keys.encode())
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 65536):
                shown += chunk
    os.close(ours)
    return shown.decode()


@posix_only
def test_symbols_and_colour_only_where_the_terminal_has_them():
    rich, grey, bare, dumb = (
        on_a_terminal("--seed", "1", keys="quit\n", **env)
        for env in ({}, {"NO_COLOR": "1"}, {"PYTHONIOENCODING": "ascii"}, {"TERM": "dumb"})
    )
    assert re.search("\x1b\\[31m\\w+[♥♦]", rich)
    assert re.search("[♥♦]", grey) and "\x1b" not in grey + dumb
    assert re.search(CARD, bare) and bare.isascii()


@posix_only
def test_the_screen_is_wiped_between_humans(file):
    flags = "--humans", "2", "--seed", "1", "--save", str(file)
    shown = on_a_terminal(*flags, keys="\n1\n\nquit\n", PYTHONIOENCODING="ascii", NO_COLOR="1")
    first, second, _ = shown.split("\x1b[2J")
    deal = record.load(file).actions[0]
    assert set(re.findall(CARD, first)) == set(map(str, (*deal.hands[0], deal.centre)))
    assert set(re.findall(CARD, second)) == set(map(str, deal.hands[1]))
    assert not re.search(CARD, second.partition("Pass the keyboard to Player 1")[0])


def test_a_resumed_seed_goes_on_as_if_never_paused(file, tmp_path):
    flags = "play", "--seed", 5, "--target", 3, "--save"
    poker10(*flags, tmp_path / "whole.json", input=ONES)
    assert poker10(*flags, file, input="1\n" * 4).returncode == 0
    assert last_state(file).phase is not Phase.OVER
    poker10("play", "--seed", 5, "--save", file, input=ONES)
    assert file.read_bytes() == (tmp_path / "whole.json").read_bytes()
    deals = [action for action in record.load(file).actions if isinstance(action, Deal)]
    assert len(set(deals)) == len(deals) > 2


@pytest.mark.parametrize(
    "flags", ["--players 4", "--target 9", "--pot 3", "--open", "--house-rule ten=above"]
)
def test_flags_that_contradict_a_saved_game_are_refused(file, flags):
    poker10("play", "--save", file, input="1\n")
    before, result = file.read_bytes(), poker10("play", *flags.split(), "--save", file, input=ONES)
    assert (result.returncode, file.read_bytes()) == (2, before)
    assert "contradicts" in result.stderr


@pytest.mark.parametrize(
    ("content", "status"),
    [
        ("", 2),
        ("my shopping list", 2),
        ('{"format":"poker10-record","version":1,"settings":{},"actions":[STOP,STOP]}', 1),
    ],
)
def test_a_file_that_fails_to_load_is_left_alone(file, content, status):
    file.write_text(content := content.replace("STOP", '{"type":"stop"}'))
    assert poker10("play", "--save", file, input=ONES).returncode == status
    assert file.read_text() == content


def test_a_missing_folder_is_found_before_the_first_move(tmp_path):
    result = poker10("play", "--save", tmp_path / "no" / "game.json", input=ONES)
    assert (result.returncode, result.stdout) == (2, "")


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_loses_no_move(file, name):
    with sitting(file) as process:
        process.send_signal(getattr(signal, name))
        assert b"Traceback" not in process.stdout.read()
    assert len(moves_of_seat_0(file)) == 2
    assert file.stat().st_mode & 0o777 == 0o600
    assert poker10("play", "--save", file, input="1\n").returncode == 0
    assert len(moves_of_seat_0(file)) == 3
    assert os.listdir(file.parent) == [file.name]


@posix_only
def test_a_second_play_on_the_file_is_refused(file):
    (link := file.with_name("link.json")).symlink_to(file)
    with sitting(file):
        for path in (file, link):
            second = poker10("play", "--save", path, input=ONES)
            assert second.returncode == 2
            assert "another poker10 play is using it" in second.stderr
    assert len(moves_of_seat_0(file)) == 2


@posix_only
def test_a_file_changed_by_another_program_is_not_written_over(file):
    with sitting(file) as process:
        file.write_text("changed")
        shown, _ = process.communicate(b"1\n")
    assert (process.returncode, file.read_text()) == (2, "changed")
    assert b"the last move does not count" in shown


@posix_only
def test_a_full_disk_keeps_every_move_that_was_announced(file):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    result = poker10(
        "play", "--seed", 1, "--save", file, input=ONES, env=env, preexec_fn=small_disk
    )
    announced = re.findall(r"Player 0 (declares|exposes|challenges|lays|takes)", result.stdout)
    assert result.returncode == 2
    assert "could not save" in result.stderr
    assert len(moves_of_seat_0(file)) == len(announced) > 3
    assert os.listdir(file.parent) == [file.name]


def test_a_seeded_game_does_not_depend_on_the_hash_seed(tmp_path):
    games = set()
    for seed in ("0", "1", "4242"):
        flags = "--humans", 0, "--players", 4, "--seed", 7, "--save", tmp_path / seed
        shown = poker10("play", *flags, env={"PYTHONHASHSEED": seed}).stdout
        games.add((shown.replace(str(tmp_path / seed), ""), (tmp_path / seed).read_bytes()))
    assert len(games) == 1 and last_state(tmp_path / "0").ended_by == "target"
