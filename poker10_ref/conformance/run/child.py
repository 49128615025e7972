"""An adapter as a child process, which may crash, hang, babble or start children of its own.

A worker thread talks to it with plain blocking calls, and the calling thread watches the clock.
That works on Windows too, where pipes cannot be polled.
"""

import contextlib
import os
import queue
import select
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import IO, Final, TypeVar, cast

from poker10_ref import FormatError
from poker10_ref._json import text as jsontext
from poker10_ref.conformance.adapter import MAX_LINE, Json, to_line
from poker10_ref.conformance.run import family, hints
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import same, show

T = TypeVar("T")

_STDERR_KEPT: Final = 2000
_GRACE: Final = 1.0
_TICK: Final = 0.05
_AWAKE: Final = 0.0003


class Broken(Exception):
    """The adapter has left the protocol, so this process is of no more use."""

    def __init__(self, reason: str, hint: Hint | None = None) -> None:
        """With a hint, the fault is in how it writes, and not in what it was asked."""
        super().__init__(reason)
        self.hint = hint


class Silent(Broken):
    """It is running, and has not replied in time."""


class Child:
    """One process of an adapter."""

    def __init__(self, command: Sequence[str], trace: Callable[[bytes], object] | None) -> None:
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
        self._end_family, self._trace = family.ender(self._process.pid), trace
        pipes = self._process.stdin, self._process.stdout, self._process.stderr
        self._stdin, self._stdout, self._stderr = cast("tuple[IO[bytes], ...]", pipes)
        self._id, self.tail = 0, b""
        self._awaited: int | None = None
        """The id of the request that the adapter is working on, if any."""
        self.line = b""
        """The last that it has written on standard output."""
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._worker = threading.Thread(target=self._work, daemon=True)
        self._drain = threading.Thread(target=self._keep_stderr, daemon=True)
        self._worker.start()
        self._drain.start()

    @property
    def stderr(self) -> str:
        """The last of what it has written on standard error, since ``tail`` was emptied."""
        return self.tail.decode(errors="replace")

    def converse(self, job: Callable[[], T], timeout: float, waiting: Callable[[], object]) -> T:
        """Run a job that calls ``ask``. Raises ``Broken`` if one reply takes too long.

        Time is counted in waits of this thread, and not by the clock, so a pause is one wait.
        """
        self._jobs.put(job)
        awaited, waited = None, 0.0
        while True:
            try:
                result = self._results.get(timeout=_TICK)
            except queue.Empty:
                waiting()
                waited = waited + _TICK if awaited and awaited == self._awaited else 0
                awaited = self._awaited
                if waited <= timeout:
                    continue
                if self._process.poll() is not None:
                    raise self._gone() from None
                advice = ": is each reply a whole line, and flushed?" if self._id > 1 else ""
                raise Silent(f"no reply within {timeout:g} s{advice}") from None
            if isinstance(result, Exception):
                raise result
            return cast("T", result)

    def holds_its_reply(self) -> bool:
        """Whether a silent adapter writes as soon as its input ends."""
        with contextlib.suppress(OSError, queue.Empty):
            self._stdin.close()
            self._results.get(timeout=_GRACE / 2)
        return bool(self.line.strip())

    def close(self, politely: bool = False) -> None:
        """End it and all that it started; politely, only after it has seen the end of its input."""
        try:
            self._jobs.put(None)
            if politely:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._process.wait(_GRACE)
        finally:
            self._end_family()
            self._process.kill()
            self._process.wait()
        self._worker.join(_GRACE)
        self._drain.join(_GRACE)

    def _work(self) -> None:
        with self._stdout:
            while (job := self._jobs.get()) is not None:
                try:
                    self._results.put(job())
                except Exception as error:
                    self._results.put(error)
            with contextlib.suppress(OSError):
                self._stdin.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE)

    def _keep_stderr(self) -> None:
        with self._stderr:
            while chunk := os.read(self._stderr.fileno(), 65536):
                self.tail = (self.tail + chunk)[-_STDERR_KEPT:]

    def ask(self, request: Json) -> Json:
        """Send a request, and return its reply without the id."""
        self._id += 1
        sent = to_line({**request, "id": self._id})
        if self._trace:
            self._trace(sent)
        self._awaited = self._id
        with contextlib.suppress(OSError):  # If it has gone, reading finds that out.
            self._stdin.write(sent)
            self._stdin.flush()
        self._stay_awake()
        while (line := self._stdout.readline(MAX_LINE)).isspace():
            pass
        self.line, self._awaited = line, None
        if self._trace and line:
            self._trace(line if line.endswith(b"\n") else line + b"\n")
        if line == b'{"id":%d,"ok":{}}\n' % self._id:  # Four replies in five.
            return {"ok": {}}
        return self._read(line)

    def _stay_awake(self) -> None:
        """Most replies come sooner than a sleeping core wakes, so look out for one a moment."""
        if sys.platform != "win32":
            watch, until = select.poll(), time.monotonic() + _AWAKE
            watch.register(self._stdout)
            while not watch.poll(0) and time.monotonic() < until:
                pass

    def _read(self, line: bytes) -> Json:
        if len(line) == MAX_LINE:
            raise Broken(f"it wrote a line of more than {MAX_LINE >> 20} MiB")
        if not line.endswith(b"\n"):
            raise self._gone()
        try:
            reply = jsontext.parse(line.decode())
        except (FormatError, UnicodeDecodeError) as error:
            written = line.decode(errors="replace").strip()
            raise Broken(f"it wrote {show(written)} ({error})", hints.about_line(written)) from None
        if not isinstance(reply, dict) or not same(self._id, reply.get("id")):
            problem = f"expected a reply with id {self._id}, got {show(reply)}"
            raise Broken(problem, hints.ID if isinstance(reply, dict) else hints.LOGS)
        del reply["id"]
        return reply

    def _gone(self) -> Broken:
        try:
            status = self._process.wait(0.2)
        except subprocess.TimeoutExpired:
            return Broken("it closed its standard output without replying")
        how = f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"
        return Broken(f"it {how} without replying")
