"""The file behind ``play --save``: one game holds it at a time, and no move is written over."""

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator

from poker10_ref import FormatError, record
from poker10_ref._json import files
from poker10_ref.cli.failure import Complaint, about
from poker10_ref.record import Record


class SaveFile:
    """A record on disk, which is replaced only while it is what this game put or found there."""

    def __init__(self, path: str, target: str) -> None:
        self.path, self._target = path, target
        found = self._read()
        try:
            self.found = None if found is None else record.loads(found)
            """The game that was there, if any."""
        except FormatError as error:
            raise Complaint("file", file=path, why=Complaint("not_resumed", why=error)) from None
        self._ours = [found]

    def _read(self) -> bytes | None:
        """An empty file, as ``mktemp`` makes, holds nothing to lose."""
        try:
            return files.read_bytes(files.resolve(self._target)) or None
        except FileNotFoundError:
            return None

    def save(self, game: Record) -> None:
        """Replace it with this game. If interrupted, call again."""
        with about(self.path):
            data, there = record.dumps(game).encode(), self._read()
            if there is not None and there not in self._ours:
                raise Complaint("file", file=self.path, why=Complaint("changed"))
            if there is not None and game == self.found:
                data = there  # Nothing has been played: the file keeps its own layout.
            self._ours = [there, data]  # An interruption leaves one or the other.
            files.write(self._target, data, private=True)


@contextlib.contextmanager
def locked(path: str) -> Iterator[SaveFile]:
    """Hold a lock beside the file. The system frees it when the process ends, however it ends."""
    with contextlib.ExitStack() as stack:
        with about(path):
            target = files.resolve(path)
            folder, name = os.path.split(target)
            if len(name) > 60:  # A lock's name must fit in 255 bytes, and still be this file's own.
                name = f"{name[:59]}-{zlib.crc32(os.fsencode(name)):08x}"
            lock = os.path.join(folder, f".{name}.lock")
            # A lock that another user's killed game left can only be read, and that is enough.
            foreign = os.path.exists(lock) and not os.access(lock, os.W_OK)
            descriptor = os.open(lock, os.O_RDONLY if foreign else os.O_RDWR | os.O_CREAT, 0o644)
            if not _acquire(descriptor, lock):
                os.close(descriptor)
                raise Complaint("file", file=path, why=Complaint("in_use"))
            stack.callback(_release, descriptor, lock)
            file = SaveFile(path, target)
        yield file


def _acquire(descriptor: int, lock: str) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # Its last holder may have removed it since it was opened.
        return os.path.samestat(os.fstat(descriptor), os.stat(lock))
    except OSError as error:
        if os.name == "nt" or isinstance(error, BlockingIOError | FileNotFoundError):
            return False
        raise


def _release(descriptor: int, lock: str) -> None:
    """Windows removes only a closed file. Elsewhere it must go while it is still held."""
    if os.name == "nt":
        os.close(descriptor)
    with contextlib.suppress(OSError):
        if os.path.getsize(lock) == 0:  # With anything in it, it is someone else's file.
            os.unlink(lock)
    if os.name != "nt":
        os.close(descriptor)
