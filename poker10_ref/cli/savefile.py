"""The file behind ``play --save``: one game holds it at a time, and no move is written over."""

import contextlib
import os
import sys
from collections.abc import Iterator

from poker10_ref import record
from poker10_ref._json import files
from poker10_ref.cli.failure import Failure


class SaveFile:
    """A record on disk, which is replaced only while it is what this game last saw there."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._seen = self._read()

    def _read(self) -> bytes | None:
        if not os.path.exists(self.path):
            return None
        if not os.path.isfile(self.path):
            raise Failure(f"{self.path}: not a regular file")
        return files.read_bytes(self.path)

    def load(self) -> record.Record | None:
        """The game that was there, if any."""
        return None if self._seen is None else record.loads(self._seen)

    def save(self, game: record.Record) -> None:
        """Replace it."""
        if self._read() not in (self._seen, None):
            raise Failure(f"{self.path}: another program has changed it, so it is left as it is")
        record.save(game, self.path)
        self._seen = self._read()


@contextlib.contextmanager
def locked(path: str) -> Iterator[SaveFile]:
    """Hold a lock beside the file. The system frees it when the process ends, however it ends."""
    folder, name = os.path.split(files.resolve(path))
    lock = os.path.join(folder, f".{name[:60]}.lock")
    descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        if not _acquire(descriptor, lock):
            raise Failure(f"{path}: another poker10 play is using it")
        try:
            yield SaveFile(path)
        finally:
            with contextlib.suppress(OSError):
                os.unlink(lock)
    finally:
        os.close(descriptor)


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
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
