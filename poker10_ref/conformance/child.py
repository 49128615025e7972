"""An adapter as a child process, which may crash, hang, babble or start children of its own.

A worker thread talks to it with plain blocking calls, and the calling thread watches the clock.
That needs no ``select``, so it is not tied to POSIX.
"""

import contextlib
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import IO, Final, TypeAlias, TypeVar, cast

from poker10_ref import FormatError
from poker10_ref._json import text as jsontext
from poker10_ref.conformance.adapter import MAX_LINE, Json, to_line
from poker10_ref.conformance.matching import same, show

T = TypeVar("T")
Ask: TypeAlias = Callable[[Json], Json]

_STDERR_KEPT: Final = 2000
_GRACE: Final = 1.0


class Broken(Exception):
    """The adapter has left the protocol, so this process is of no more use."""


class Child:
    """One process of an adapter."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],  # Finds npx.cmd on Windows.
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,  # So that its children can be ended with it.
            )
        except OSError as error:
            raise Broken(f"cannot run {show(command[0])}: {error.strerror}") from None
        pipes = self._process.stdin, self._process.stdout, self._process.stderr
        self._stdin, self._stdout, self._stderr = cast("tuple[IO[bytes], ...]", pipes)
        self._id, self._asked_at, self._tail = 0, time.monotonic(), b""
        self.reply_size = 0
        """The length of the last reply, in bytes."""
        self._jobs: queue.SimpleQueue[Callable[[Ask], object] | None] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._worker = threading.Thread(target=self._work, daemon=True)
        self._drain = threading.Thread(target=self._keep_stderr, daemon=True)
        self._worker.start()
        self._drain.start()

    @property
    def stderr(self) -> str:
        """The last of what it has written on standard error."""
        return self._tail.decode(errors="replace")

    def converse(self, job: Callable[[Ask], T], timeout: float) -> T:
        """Run a job that asks questions. Raises ``Broken`` if one reply takes too long."""
        self._asked_at = time.monotonic()
        self._jobs.put(job)
        while True:
            try:
                result = self._results.get(timeout=0.05)
            except queue.Empty:
                if time.monotonic() - self._asked_at <= timeout:
                    continue
                if self._process.poll() is not None:
                    raise self._gone() from None
                reason = f"no reply within {timeout:g} s: is each reply a whole line, and flushed?"
                raise Broken(reason) from None
            if isinstance(result, Exception):
                raise result
            return cast("T", result)

    def close(self, politely: bool = False) -> None:
        """End it and all that it started; politely, only after it has seen the end of its input."""
        try:
            self._jobs.put(None)
            if politely:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._process.wait(_GRACE)
        finally:
            if sys.platform == "win32":
                tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
            else:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()
        self._worker.join(_GRACE)
        self._drain.join(_GRACE)

    def _work(self) -> None:
        with self._stdout:
            while (job := self._jobs.get()) is not None:
                try:
                    self._results.put(job(self._ask))
                except Exception as error:
                    self._results.put(error)
            with contextlib.suppress(OSError):
                self._stdin.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE)

    def _keep_stderr(self) -> None:
        with self._stderr:
            while chunk := os.read(self._stderr.fileno(), 65536):
                self._tail = (self._tail + chunk)[-_STDERR_KEPT:]

    def _ask(self, request: Json) -> Json:
        """Send a request, and return its reply without the id."""
        self._id += 1
        self._asked_at = time.monotonic()
        with contextlib.suppress(OSError):  # If it has gone, reading finds that out.
            self._stdin.write(to_line({**request, "id": self._id}))
            self._stdin.flush()
        while (line := self._stdout.readline(MAX_LINE)).isspace():
            pass
        self.reply_size = len(line)
        if len(line) == MAX_LINE:
            raise Broken(f"it wrote a line of more than {MAX_LINE >> 20} MiB")
        if not line.endswith(b"\n"):
            raise self._gone()
        try:
            reply = jsontext.parse(line.decode())
        except (FormatError, UnicodeDecodeError) as error:
            written = show(line.decode(errors="replace").rstrip())
            raise Broken(f"it wrote {written} ({error}); logs belong on standard error") from None
        if not isinstance(reply, dict) or not same(self._id, reply.get("id")):
            raise Broken(f"expected a reply with id {self._id}, got {show(reply)}")
        del reply["id"]
        if self._id == 1:
            self._share_a_core()
        return reply

    def _share_a_core(self) -> None:
        """Keep this thread and the adapter's main thread, which only ever take turns, on one core.

        On a virtual machine, waking an idle core for each message can double the time of a run.
        The adapter has started by now, so the other threads that it has made stay free.
        """
        if sys.platform == "linux":
            with contextlib.suppress(OSError), open("/proc/thread-self/stat", "rb") as status:
                core = int(status.read().rpartition(b")")[2].split()[36])
                if core in os.sched_getaffinity(self._process.pid):
                    os.sched_setaffinity(self._process.pid, [core])
                    os.sched_setaffinity(0, [core])

    def _gone(self) -> Broken:
        try:
            status = self._process.wait(0.2)
        except subprocess.TimeoutExpired:
            return Broken("it closed its standard output without replying")
        how = f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"
        return Broken(f"it {how} without replying")
