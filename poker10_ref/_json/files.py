"""Reading a file of bounded size, and replacing one without ever leaving it half written."""

import contextlib
import errno
import os
import stat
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


def resolve(path: StrPath) -> str:
    """The regular file that opening this path would reach or create, or else an ``OSError``.

    ``realpath`` alone would make ``notes.txt`` of ``missing/../notes.txt``, and of ``notes.txt/``.
    """
    path = os.fspath(path)
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise OSError(errno.EINVAL, "Not a regular file", path)
    except FileNotFoundError:
        folder, name = os.path.split(path)
        if not name or not os.path.isdir(folder or os.curdir):
            raise
        if os.path.islink(path):
            return resolve(os.path.join(folder, os.readlink(path)))
    return os.path.realpath(path)


def write_private(path: StrPath, data: bytes) -> None:
    """Replace a file, or the target of a link, in one step. Only its owner can read it."""
    target = resolve(path)
    # A rename asks leave of the folder alone, and a superuser has access to everything.
    if os.path.exists(target) and not (
        os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
    ):
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    folder = os.path.dirname(target)
    with contextlib.ExitStack() as stack:
        draft = _draft_in(folder, stack)
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
        except BaseException:
            with contextlib.suppress(OSError):
                os.unlink(draft)
            raise
        with contextlib.suppress(OSError):  # Not every system can sync a folder.
            os.fsync(_open_folder(folder, stack))


def _open_folder(folder: str, stack: contextlib.ExitStack) -> int:
    descriptor = os.open(folder, os.O_RDONLY)
    stack.callback(os.close, descriptor)
    return descriptor


def _draft_in(folder: str, stack: contextlib.ExitStack) -> str:
    """A free name to write under, until the stack is closed.

    Whoever holds the folder's lock takes the same name, and so clears what a killed writer left.
    A writer that cannot have the lock does not wait: it takes a name of its own.
    """
    draft = os.path.join(folder, ".poker10.tmp")
    try:
        import fcntl

        fcntl.flock(_open_folder(folder, stack), fcntl.LOCK_EX | fcntl.LOCK_NB)
        with contextlib.suppress(FileNotFoundError):
            os.unlink(draft)
    except (ImportError, OSError):
        return os.path.join(folder, f".poker10-{os.urandom(8).hex()}.tmp")
    return draft
