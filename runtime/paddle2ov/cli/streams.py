"""Standard output and error, which may be closed, full, or unable to show a character."""

from __future__ import annotations

import io
import os
import sys
from contextlib import suppress


def escape_what_cannot_be_shown() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # standard error does so by itself
        sys.stdout.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    """Print above the progress bar, if there is one."""
    from tqdm import tqdm

    if sys.stdout:
        tqdm.write(text)
        sys.stdout.flush()


def flush_output() -> None:
    if sys.stdout:
        sys.stdout.flush()


def complain(message: object) -> None:
    if sys.stderr:  # or `print` would take standard output
        with suppress(OSError):
            print(f"paddle2ov: {message}", file=sys.stderr)


def drop_what_cannot_be_written() -> None:
    """Python would try again as it exits, print the failure and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
