"""What the two long checks of `verify` share: running it apart, and keeping their results."""

from __future__ import annotations

import argparse
import contextlib
import io
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from paddle2ov import cli
from paddle2ov.testing import oracle  # noqa: F401  # once, not in each child
from scripts.isolation import DIED, Send, messages_from

Record: TypeAlias = dict[str, Any]

_PATIENCE = 1800


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="the corpus's folder")
    parser.add_argument("pattern", nargs="?", default="*", help="a glob of the models' names")
    parser.add_argument(
        "--journal", type=Path, metavar="FILE", help="keep the results here, and resume from it"
    )


class Journal:
    """Records by name, one line of JSON each. A later one replaces an earlier."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text().splitlines() if path and path.exists() else []
        self._records: dict[str, Record] = dict(map(json.loads, lines))

    def get(self, name: str) -> Record:
        return self._records.get(name, {})

    def put(self, name: str, record: Record) -> None:
        self._records[name] = record
        if self._path:
            with self._path.open("a") as file:
                print(json.dumps([name, record]), file=file)


def bytes_of(case: Path) -> int:
    """Return the size of a case's graph, weights and recorded runs, which its time goes by."""
    return sum(path.stat().st_size for path in case.iterdir())


def cheapest_first(cases: list[Path]) -> list[Path]:
    return sorted(cases, key=bytes_of)


def verified(case: Path, *flags: str) -> tuple[int, str]:
    """Return the command's exit status, and all that it printed."""
    with contextlib.redirect_stdout(text := io.StringIO()), contextlib.redirect_stderr(text):
        return cli.main(["verify", str(case), *flags]), text.getvalue()


def isolated(work: Callable[[Send], None]) -> Record:
    """Return the last record that `work` sends from a process of its own."""
    record: Record = {}
    for message in messages_from(work, _PATIENCE):
        record |= {"outcome": DIED} if message == DIED else message
    return record
