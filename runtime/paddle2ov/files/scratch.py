"""Temporary folders that are removed even when the process is told to stop."""

from __future__ import annotations

import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

_STOPS = [number for number in signal.Signals if number.name in ("SIGHUP", "SIGQUIT", "SIGTERM")]


class _Stopped(SystemExit):
    """A signal has asked the process to stop."""


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """Yield a new folder, in `parent` or among the system's temporary files."""
    with _unwinding_on_stop():
        folder = tempfile.TemporaryDirectory(
            prefix=".paddle2ov-" if parent else "paddle2ov-", dir=parent, ignore_cleanup_errors=True
        )
        try:
            with folder as name:
                yield Path(name)
        except _Stopped:
            folder.cleanup()  # the signal may have come in the middle of the first try
            raise


@contextmanager
def _unwinding_on_stop() -> Iterator[None]:
    """Let a signal that would end the process at once end it after the block has unwound.

    This lasts no longer than it must, since Python's handlers wait for any call into OpenVINO.
    A handler of the host program's is left alone.
    """
    is_main = threading.current_thread() is threading.main_thread()
    taken = [number for number in _STOPS if is_main and signal.getsignal(number) is signal.SIG_DFL]
    received: list[int] = []

    def stop(number: int, _: FrameType | None) -> None:
        received.append(number)
        if len(received) == 1:
            raise _Stopped(128 + number)

    try:
        for number in taken:
            signal.signal(number, stop)
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
