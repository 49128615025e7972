"""Being told to end, with the time to save first."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType
from typing import Final

_ENDINGS: Final = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Ended(KeyboardInterrupt):
    """A kill or a closed terminal. Its argument is the signal's number."""


def _raise(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt if number == signal.SIGINT else Ended(number)


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    """A caller's own handler stays, and so does a signal that is ignored, as under ``nohup``."""
    numbers = _ENDINGS if threading.current_thread() is threading.main_thread() else []
    before = {
        number: signal.signal(number, handler)
        for number in numbers
        if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler, _raise)
    }
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def as_interrupts() -> AbstractContextManager[None]:
    """Let a kill or a closed terminal unwind the block as Ctrl-C does, by raising ``Ended``."""
    return _handled_by(_raise)


@contextmanager
def postponed() -> Iterator[None]:
    """Let the block finish before a signal takes effect."""
    come: list[int] = []
    with _handled_by(lambda number, _: come.append(number)):
        yield
    if come:
        signal.raise_signal(come[0])
