"""Makes the process behave alike however it was started, and however it is stopped."""

import atexit
import io
import os
import signal
import sys
from typing import Any


def name_files_in_utf8() -> None:
    """Under the C locale Python can name only ASCII files, and only a new start changes that."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def outlive_lost_streams() -> None:
    """Nothing on stderr is worth stopping for, whether it is closed, full or no longer read."""
    # The next file to be opened would take a closed stream's number, and so get its messages.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(nowhere, True)
            setattr(sys, name, os.fdopen(nowhere, mode, encoding="utf-8", closefd=False))
    if not (sys.platform == "win32" and sys.stderr.isatty()):  # That console is not a file.
        lossy = _LossyFile(sys.stderr.fileno(), "w", closefd=False)
        sys.stderr = io.TextIOWrapper(lossy, "utf-8", "backslashreplace", line_buffering=True)


def tidy_up_when_stopped() -> None:
    """A request to stop unwinds the work as Ctrl-C does. The process still ends by that signal."""
    received: list[int] = []

    def unwind(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        received.append(number)
        sys.exit(128 + number)

    @atexit.register
    def pass_on() -> None:
        if received:
            signal.raise_signal(received[0])

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has chosen otherwise.
            signal.signal(number, unwind)


class _LossyFile(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)
