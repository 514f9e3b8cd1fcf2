"""Remember the files that models were read from, so that no output ever replaces one.

A file is known by what it is and not by its name, which sees through links of every kind.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from paddle2ov.core.errors import Error

_Identity: TypeAlias = tuple[int, int, int, int]

_READ: dict[_Identity, Path] = {}


def note_source(path: Path) -> None:
    _READ[_identity(path)] = path


def refuse_sources(targets: Iterable[Path], others: Iterable[Path] = ()) -> None:
    """Refuse a target that a model was read from, or that is one of `others`."""
    inputs = _READ | {_identity(path): path for path in others if path.exists()}
    for target in targets:
        if target.exists() and (path := inputs.get(_identity(target))):
            alias = f" ({path})" * (path != target)
            raise Error(
                f"cannot write {target}: it is one of the inputs{alias}; choose another name"
            )


def _identity(path: Path) -> _Identity:
    status = path.stat()  # the size and the time tell a file from a later one with its number
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
