"""How a command gives up: one message, and an exit status."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from poker10_ref import BadSettings, FormatError, Poker10Error, ReplayError
from poker10_ref._specification import catalogue
from poker10_ref.cli.language import words_in

if TYPE_CHECKING:
    from poker10_ref.text import Words


class Failure(Exception):
    """The command cannot go on."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


class Complaint(Failure):
    """A failure worded by the catalogue's ``commands.error``. A blank may hold another error."""

    def __init__(self, key: str, status: int = 2, /, **blanks: object) -> None:
        super().__init__(key, status)
        self.key, self.blanks = key, blanks

    def __str__(self) -> str:
        return explain(self, words_in("en"))


@contextmanager
def about(path: str) -> Iterator[None]:
    """Name the file in whatever goes wrong with it. A broken rule is status 1, the rest 2."""
    try:
        yield
    except BadSettings as error:
        raise Complaint("file", 1, file=path, why=error) from None
    except BrokenPipeError:
        raise
    except (FormatError, OSError) as error:
        raise Complaint("file", file=path, why=error) from None


def illegal(path: str, error: ReplayError, words: "Words") -> Complaint:
    """A record's illegal action, told with its players' names."""
    why = Complaint(
        "illegal",
        number=error.index + 1,
        place=f"$.actions[{error.index}]",
        why=words.refusal(error.refusal),
        code=error.code,
        rule=error.rule,
    )
    return Complaint("file", 1, file=path, why=why)


def explain(error: Exception, words: "Words") -> str:
    """What went wrong, in these words."""
    match error:
        case Complaint(key=key, blanks=blanks):
            told = {
                name: explain(value, words) if isinstance(value, Exception) else value
                for name, value in blanks.items()
            }
            return words.say(f"commands.error.{key}", **told)
        case OSError(errno=number, strerror=reason):
            english = catalogue("en")["commands"]["system"]
            own = (key for key, phrase in english.items() if phrase == reason)
            key = next(own, errno.errorcode.get(number or 0, ""))
            return words.say(f"commands.system.{key}") if key in english else reason or str(error)
        case Poker10Error():
            return words.refusal(error)
    return str(error)
