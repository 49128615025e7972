"""How a command gives up: one message, and an exit status."""

from collections.abc import Iterator
from contextlib import contextmanager

from poker10_ref import BadSettings, FormatError, ReplayError


class Failure(Exception):
    """The command cannot go on."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def about(path: str) -> Iterator[None]:
    """Name the file in whatever goes wrong with it. A broken rule is status 1, the rest 2."""
    try:
        yield
    except (BadSettings, ReplayError) as error:
        raise Failure(f"{path}: {error}", 1) from None
    except FormatError as error:
        raise Failure(f"{path}: {error}") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"{path}: {error.strerror or error}") from None
