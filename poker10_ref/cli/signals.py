"""Being told to end or to pause, with the time to save and to wipe the screen first."""

import signal
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType
from typing import Final

ENDINGS: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
PAUSES: Final = ("SIGTSTP",)


class Ended(KeyboardInterrupt):
    """A kill, a closed terminal or Ctrl-Z. Its argument is the signal's number."""


def _raise(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt if number == signal.SIGINT else Ended(number)


@contextmanager
def _handled_by(
    handler: Callable[[int, FrameType | None], None], names: Collection[str]
) -> Iterator[None]:
    """A caller's own handler stays, and so does a signal that is ignored, as under ``nohup``."""
    ours = (signal.SIG_DFL, signal.default_int_handler, _raise)
    numbers = signal.Signals if threading.current_thread() is threading.main_thread() else ()
    before = {
        number: signal.signal(number, handler)
        for number in numbers
        if number.name in names and signal.getsignal(number) in ours
    }
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def as_interrupts(names: Collection[str] = ENDINGS) -> AbstractContextManager[None]:
    """Let these signals unwind the block as Ctrl-C does, by raising ``Ended``."""
    return _handled_by(_raise, names)


@contextmanager
def unwinding(names: Collection[str]) -> Iterator[None]:
    """Let one of these signals unwind the block, and only then take its course."""
    try:
        with as_interrupts(names):
            yield
    except Ended as ended:
        signal.raise_signal(ended.args[0])


@contextmanager
def postponed() -> Iterator[None]:
    """Let the block finish before a signal takes effect."""
    come: list[int] = []
    with _handled_by(lambda number, _: come.append(number), ENDINGS + PAUSES):
        yield
    if come:
        signal.raise_signal(come[0])
