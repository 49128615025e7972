"""``poker10 play`` on a pseudo-terminal: what is shown, and to whom."""

import os
import re
import select
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from poker10_ref import record
from poker10_ref.cli.play import lines
from tests.cli.test_play import CARD
from tests.helpers import POKER10, environment, posix_only

termios = pytest.importorskip("termios")
pytestmark = [pytest.mark.slow, posix_only]
ASCII = {"PYTHONIOENCODING": "ascii", "NO_COLOR": "1"}
WIPE = "\x1b[2J"


class Terminal:
    def __init__(self, descriptor, process):
        self.descriptor, self.process = descriptor, process

    def type(self, keys):
        os.write(self.descriptor, keys.encode())

    def prompt(self):
        """What is shown until the game next waits for an answer, or ends."""
        shown = b""
        with suppress(OSError):
            while not shown.endswith((b"> ", b"Enter. ", b"[y/N] ")):
                assert select.select([self.descriptor], [], [], 120)[0], shown
                shown += os.read(self.descriptor, 65536)
        return shown.decode()

    def answer(self, keys):
        self.type(keys)
        return self.prompt()


@contextmanager
def playing(*flags, by_line=True, through=(), **env):
    ours, theirs = os.openpty()
    if not by_line:  # The system then hands Python all that was typed, and Python buffers it.
        modes = termios.tcgetattr(theirs)
        modes[3] &= ~termios.ICANON
        termios.tcsetattr(theirs, termios.TCSANOW, modes)
    env = environment(**{"TERM": "xterm", "NO_COLOR": ""} | env)
    line = [*through, *POKER10, "play", "--seed", "1", *map(str, flags)]
    with subprocess.Popen(line, stdin=theirs, stdout=theirs, env=env, process_group=0) as process:
        os.close(theirs)
        try:
            yield Terminal(ours, process)
        finally:
            os.close(ours)


def asks_for(name, shown):
    return shown.endswith(f"keyboard to {name}, then press Enter. ") and not re.search(CARD, shown)


def test_symbols_and_colour_only_where_the_terminal_has_them():
    def first_screen(env):
        with playing(**env) as terminal:
            return terminal.prompt()

    rich, grey, bare, dumb = map(first_screen, ({}, {"NO_COLOR": "1"}, ASCII, {"TERM": "dumb"}))
    assert re.search("\x1b\\[31m\\w+[♥♦]", rich)
    assert re.search("[♥♦]", grey) and "\x1b" not in grey + dumb
    assert re.search(CARD, bare) and bare.isascii()


@pytest.mark.parametrize("by_line", [True, False])
@pytest.mark.parametrize("more", ["\n", "\n\n1\n\n", "quit"])
def test_nothing_typed_before_the_hand_over_answers_it(file, more, by_line):
    with playing("--humans", 3, "--save", file, by_line=by_line, **ASCII) as terminal:
        terminal.type("\n")
        assert asks_for("North", terminal.prompt())
        first = terminal.answer("\n")
        wiped = terminal.answer(f"high\n{more}").partition(WIPE)[2]
        assert asks_for("East", wiped) and "North is the base" in wiped
        assert asks_for("East", terminal.answer("score\n"))
        second = terminal.answer("\n")
    deal, _ = record.load(file).actions
    assert set(re.findall(CARD, first)) == set(map(str, (*deal.hands[0], deal.centre)))
    assert set(re.findall(CARD, second)) == set(map(str, deal.hands[1]))


def test_an_enter_that_bounces_or_is_held_does_not_answer_it(monkeypatch):
    ours, theirs = os.openpty()
    keys = iter([b"\n", b"\n", b"\n"])  # One in each pause, and then silence.

    def pause(seconds):
        if os.write(ours, next(keys, b"")):
            select.select([theirs], [], [])

    with open(theirs) as keyboard, open(ours, "wb"):
        monkeypatch.setattr("sys.stdin", keyboard)
        monkeypatch.setattr(time, "sleep", pause)
        lines.discard_typed_ahead()
        os.write(ours, b"now\n")
        assert (lines.ask("?"), list(keys)) == ("now", [])


def test_only_enter_answers_the_hand_over():
    with playing("--humans", 2, **ASCII) as terminal:
        terminal.prompt()
        for typed in ("oops\n", " \n", "1\n\n", "yes\n", "hint\n\n"):
            assert asks_for("North", terminal.answer(typed))
        assert terminal.answer("stop\n").endswith("[y/N] ")
        assert asks_for("North", terminal.answer("\n\n"))
        assert "Your hand" in terminal.answer("\n")
        assert not re.search(CARD, terminal.answer("quit\n").partition(WIPE)[2])


def test_a_hand_leaves_the_screen_when_the_output_goes_through_a_pipe():
    with playing("--humans", 2, through=["sh", "-c", '"$@" | cat', "sh"]) as terminal:
        terminal.prompt()
        assert "Your hand" in terminal.answer("\n")
        assert asks_for("East", terminal.answer("high\n").partition("\r\n" * 100)[2])


@pytest.mark.parametrize("how", ["SIGTERM", "SIGTSTP", "failed save"])
def test_no_hand_stays_on_the_screen_when_a_sitting_ends_or_pauses(file, how):
    with playing("--humans", 3, "--save", file, **ASCII) as terminal:
        terminal.prompt()
        assert "Your hand" in terminal.answer("\n")
        if how == "failed save":
            file.write_text("changed")
            terminal.type("high\n")
        else:
            terminal.process.send_signal(getattr(signal, how))
        if how == "SIGTSTP":
            assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
            wiped = os.read(terminal.descriptor, 65536).decode()
            terminal.process.send_signal(signal.SIGCONT)
            assert asks_for("North", terminal.prompt()) and "Your hand" in terminal.answer("\n")
        else:
            wiped = terminal.prompt()
    assert WIPE in wiped and not re.search(CARD, wiped)
