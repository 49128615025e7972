"""Reading a file of bounded size, and replacing one without ever leaving it half written."""

import contextlib
import errno
import os
from typing import Final, TypeAlias

from poker10_ref._values.errors import FormatError

StrPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES: Final = 64 * 1024 * 1024


def check_size(size: int) -> None:
    """Refuse what is too large to be a game."""
    if size > MAX_BYTES:
        raise FormatError("$", f"it is larger than the limit of {MAX_BYTES >> 20} MiB")


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes. It stops at the limit, even in a pipe that has no end."""
    with open(os.fspath(path), "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        data = bytearray()
        while chunk := file.read(1 << 20):
            data += chunk
            check_size(len(data))
    return bytes(data)


def write_private(path: StrPath, data: bytes) -> None:
    """Replace a file, or the target of a link, in one step. Only its owner can read it."""
    import tempfile  # Here, because it would add a tenth to the library's import time.

    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    folder = os.path.dirname(target)
    descriptor, temporary = tempfile.mkstemp(dir=folder, prefix=".poker10-", suffix=".tmp")
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        os.replace(temporary, target)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        raise
    with contextlib.suppress(OSError):  # Not every system can sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
