"""Faults in specs, each tied to its place in a file."""

from __future__ import annotations

import difflib
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from paddle2ov.core.errors import SpecError


@dataclass(frozen=True, order=True)
class Position:
    """An offset into a file's text."""

    path: Path
    offset: int
    text: str = field(compare=False, repr=False)

    @property
    def line(self) -> int:
        return self.text.count("\n", 0, self.offset) + 1

    @property
    def column(self) -> int:
        return self.offset - self.text.rfind("\n", 0, self.offset)

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}:{self.column}"


def shown(path: Path) -> str:
    nearby = path.is_absolute() and path.is_relative_to(Path.cwd())
    return os.path.relpath(path) if nearby else str(path)


@dataclass(frozen=True, order=True)
class Fault:
    position: Position
    message: str

    def __str__(self) -> str:
        place = self.position
        source = place.text.split("\n")[place.line - 1]
        return f"{place}: {self.message}\n    {source}\n    {' ' * (place.column - 1)}^"


class SpecFaults(SpecError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        count = len(self.faults)
        return "\n".join(
            [f"{count} fault{'s' * (count != 1)} in the specs", *map(str, self.faults)]
        )


class Faults:
    """Gathers faults, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, position: Position, message: str) -> None:
        self.found.append(Fault(position, message))

    def raise_any(self) -> None:
        if self.found:
            raise SpecFaults(self.found)


def near_miss(word: str, choices: Iterable[str]) -> str:
    """Return a suggestion to append to a message, or nothing."""
    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1)
    return f"; did you mean `{by_lower_case[close[0]]}`?" if close else ""


def is_internal(name: str) -> str:
    return (
        f"`{name}` is internal to the built-in specs, and may change; "
        f"`paddle2ov spec macros {name} > my_specs/{name}.yaml` makes you a copy"
    )
