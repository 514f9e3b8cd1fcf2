"""Which Paddle is installed, found without the seconds that importing it takes."""

from __future__ import annotations

from functools import cache
from importlib import metadata

from paddle2ov.core.errors import Error
from paddle2ov.core.program import Format, Release


@cache
def paddle_release() -> Release:
    for distribution in ("paddlepaddle", "paddlepaddle-gpu"):
        for found in metadata.distributions(name=distribution):
            major, minor = found.version.split(".")[:2]
            return int(major), int(minor)
    raise Error("this needs Paddle: install paddle2ov with its `verify` extra")


def paddle_format() -> Format:
    """Return the format that the installed Paddle is the oracle for."""
    return Format.pir if paddle_release() >= (3, 0) else Format.legacy
