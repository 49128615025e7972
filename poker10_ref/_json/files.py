"""Reading a file of bounded size, and replacing one without ever leaving it half written."""

import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from typing import BinaryIO, Final, TypeAlias

from poker10_ref._values.errors import malformed

StrPath: TypeAlias = str | os.PathLike[str]

MAX_BYTES: Final = 64 * 1024 * 1024
_PAUSES: Final = (0.01, 0.05, 0.1, *[0.25] * 20)
"""Seconds between tries: Windows replaces no file that is open, even in a virus scanner."""


def check_size(size: int) -> None:
    """Refuse what is too large to be a game."""
    if size > MAX_BYTES:
        raise malformed("too_large", size=MAX_BYTES >> 20)


def read_bytes(path: StrPath) -> bytes:
    """A file's bytes. It stops at the limit, even in a pipe that has no end."""
    with open(os.fspath(path), "rb") as file:
        data = file.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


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


def is_stream(path: StrPath) -> bool:
    """Whether it is a device, a pipe, or where this process prints: written to, never replaced."""
    try:
        found = os.stat(path)
    except FileNotFoundError:
        return False
    return stat.S_IFMT(found.st_mode) not in (stat.S_IFREG, stat.S_IFDIR) or bool(_printing(found))


def open_stream(path: StrPath) -> BinaryIO:
    """Open a stream, unbuffered. What is written follows what this process has printed there."""
    descriptor = _printing(os.stat(path))
    return open(os.dup(descriptor) if descriptor else path, "wb", buffering=0)


def _printing(found: os.stat_result) -> int | None:
    """The descriptor of standard output or error, if it goes to this file."""
    for descriptor in (1, 2):
        with contextlib.suppress(OSError):  # On Windows, no device or pipe has an inode number.
            if found.st_ino and os.path.samestat(found, os.fstat(descriptor)):
                return descriptor
    return None


def check_output(path: StrPath, kind: str, is_kind: Callable[[bytes], object]) -> None:
    """Raise an ``OSError`` now, if :func:`write` would fail or destroy another kind of file.

    ``is_kind`` is given the start of a file that is not empty, up to ``MAX_BYTES``.
    """
    if is_stream(path):
        return
    target = writable(path)
    with contextlib.suppress(FileNotFoundError), open(target, "rb") as file:
        if (start := file.read(MAX_BYTES)) and not is_kind(start):
            reason = f"it is not {kind}, so it is left alone: use another name, or remove it"
            raise FileExistsError(errno.EEXIST, reason, os.fspath(path))
    with _draft_of(target, private=False):
        pass


def write(path: StrPath, data: bytes, *, private: bool = False) -> None:
    """Replace a file, or the target of a link, in one step. It keeps its owner and its mode.

    A ``private`` file is for its owner alone to read, and cannot be a stream.
    """
    if not private and is_stream(path):
        with open_stream(path) as stream:
            while data:
                data = data[stream.write(data) :]
        return
    target = writable(path)
    with _draft_of(target, private) as draft:
        draft.write(data)
        draft.flush()
        os.fsync(draft.fileno())
        draft.close()
        _replace(draft.name, target)
    with contextlib.suppress(OSError):  # Not every system can sync a folder.
        folder = os.open(os.path.dirname(target), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def writable(path: StrPath) -> str:
    """:func:`resolve`, but a read-only file is refused too."""
    target = resolve(path)
    # A rename would replace a read-only file, and root passes every test of access.
    if os.path.exists(target) and not (
        os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
    ):
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    return target


@contextlib.contextmanager
def _draft_of(target: str, private: bool) -> Iterator[BinaryIO]:
    """A new file beside the target. It is removed after the block, unless it has been renamed."""
    name = os.path.join(os.path.dirname(target), f".poker10-{os.urandom(8).hex()}.tmp")
    mode = 0o600 if private else 0o666
    try:
        with open(name, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as draft:
            with contextlib.suppress(FileNotFoundError):
                _inherit(draft.fileno(), os.stat(target), private)
            yield draft
    finally:
        with contextlib.suppress(OSError):
            os.unlink(name)


def _inherit(draft: int, old: os.stat_result, private: bool) -> None:
    """Give a draft the owner and mode of the old file, as far as the system allows."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.fchown(draft, -1, old.st_gid)
            os.fchown(draft, old.st_uid, -1)
        if not private:
            with contextlib.suppress(OSError):
                os.fchmod(draft, old.st_mode & 0o777)
        elif os.fstat(draft).st_uid != old.st_uid:  # Its owner could no longer read it.
            raise PermissionError(errno.EPERM, "The file belongs to another user")


def _replace(draft: str, target: str) -> None:
    if os.name != "nt":
        return os.replace(draft, target)
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    raise PermissionError(errno.EACCES, "Another program keeps the file open", target)
