"""Ending a process together with all that it has started, even after it has gone itself."""

import contextlib
import ctypes
import os
import signal
import sys
from collections.abc import Callable
from typing import Any, Final

_SET_QUOTA_AND_TERMINATE: Final = 0x0101


def ender(pid: int) -> Callable[[], None]:
    """What ends the family of a process that has just been started in a session of its own."""
    if sys.platform == "win32":
        return job_ender(ctypes.WinDLL("kernel32"), pid)

    def end() -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)

    return end


def job_ender(kernel: Any, pid: int) -> Callable[[], None]:
    """On Windows only a job still holds the children of a process that has exited."""
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    process = ctypes.c_void_p(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
    kernel.AssignProcessToJobObject(job, process)
    kernel.CloseHandle(process)

    def end() -> None:
        kernel.TerminateJobObject(job, 1)
        kernel.CloseHandle(job)

    return end
