"""A graph is a list of assignments in Python, which `language` can run."""

from __future__ import annotations

import re
from dataclasses import dataclass

from scripts.graphs.sizes import Shape

NAME = re.compile(r"\b[xwv]\d+\b")


@dataclass(frozen=True, eq=False)
class Value:
    name: str
    shape: Shape
    dtype: str = "f32"

    def __repr__(self) -> str:
        return self.name

    @property
    def rank(self) -> int:
        return len(self.shape)

    def size(self, axis: int) -> int:
        """Return the size of an axis that is known to be static."""
        size = self.shape[axis]
        assert isinstance(size, int)
        return size


@dataclass(frozen=True)
class Statement:
    target: Value
    text: str  # several lines for a branch or a loop
    family: str = ""  # none for an input or a weight


@dataclass(frozen=True)
class Graph:
    statements: list[Statement]
    outputs: list[str]

    @property
    def text(self) -> str:
        lines = [statement.text for statement in self.statements]
        return "\n".join([*lines, f"outputs = [{', '.join(self.outputs)}]\n"])

    @property
    def families(self) -> frozenset[str]:
        return frozenset(statement.family for statement in self.statements) - {""}


def needed(statements: list[Statement], outputs: list[str]) -> Graph:
    """Return the graph of just those statements that the outputs depend on."""
    names, kept = set(outputs), []
    for statement in reversed(statements):
        if statement.target.name in names:
            names.update(NAME.findall(statement.text))
            kept.append(statement)
    return Graph(kept[::-1], list(dict.fromkeys(outputs)))
