"""Being told to end, with the time to save first."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Final

_ENDINGS: Final = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class _Ended(BaseException):
    """A signal other than Ctrl-C has come."""


def _raise(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt if number == signal.SIGINT else _Ended(number)


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    """A signal that is ignored, as under ``nohup``, stays so. Only the main thread gets any."""
    ours = _ENDINGS if threading.current_thread() is threading.main_thread() else []
    before = {
        number: signal.signal(number, handler)
        for number in ours
        if signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


@contextmanager
def as_exceptions() -> Iterator[None]:
    """Let a kill or a closed terminal unwind the block as Ctrl-C does, and then take effect."""
    try:
        with _handled_by(_raise):
            yield
    except _Ended as ended:
        signal.raise_signal(ended.args[0])
        raise SystemExit(128 + ended.args[0]) from None


@contextmanager
def postponed() -> Iterator[None]:
    """Let the block finish before a signal takes effect."""
    come: list[int] = []
    with _handled_by(lambda number, _: come.append(number)):
        yield
    if come:
        signal.raise_signal(come[0])
