"""A graph in the making, and the choices that make it."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from paddle2ov.core.program import Format
from paddle2ov.testing.installed import paddle_format
from scripts.graphs.graph import NAME, Graph, Statement, Value, needed
from scripts.graphs.sizes import Shape, broadcast

T = TypeVar("T")
# Asks Paddle for the shapes and dtypes of a graph's outputs. There are none if it rejects it.
Describe: TypeAlias = Callable[[str], list[tuple[Shape, str]]]


class Sketch:
    """Each choice is a number, and 0 is the plainest, so smaller numbers give simpler graphs."""

    def __init__(self, below: Callable[[int], int], describe: Describe) -> None:
        self._below, self.describe = below, describe
        self.family = ""
        self.depth = 0  # of branches and loops
        self.outputs: list[Value] = []
        self.kernels: list[Value] = []  # which later products may share
        self.legacy = paddle_format() == Format.legacy
        self._values: dict[str, Value] = {}
        self._leaves: list[Statement] = []
        self._blocks: list[list[Statement]] = [[]]

    def pick(self, options: Sequence[T]) -> T:
        return options[self._below(len(options)) if len(options) > 1 else 0]

    def one_in(self, count: int) -> bool:
        return self._below(count) == count - 1

    def usually(self, usual: T, *misses: T) -> T:
        return self.pick(misses) if misses and self.one_in(4) else usual

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.pick(range(len(left)))) for _ in items]

    def input(self, shape: Shape, dtype: str = "f32", **how: Any) -> Value:
        return self._leaf("x", "tensor", shape, dtype, how)

    def weight(self, shape: Shape, dtype: str = "f32", **how: Any) -> Value:
        return self._leaf("w", "weight", shape, dtype, how)

    def _leaf(self, letter: str, call: str, shape: Shape, dtype: str, how: dict[str, Any]) -> Value:
        value = self.named(shape, dtype, letter)
        self._leaves.append(declaration(value, call, **how))
        return value

    def named(self, shape: Shape, dtype: str = "f32", letter: str = "v") -> Value:
        value = Value(f"{letter}{len(self._values)}", list(shape), dtype)
        self._values[value.name] = value
        return value

    def let(self, expression: str, shape: Shape | None = None, dtype: str = "f32") -> Value:
        """Name an expression. Without a shape, it has the broadcast of those that it reads."""
        if shape is None:
            shape = broadcast(*(self._values[name].shape for name in NAME.findall(expression)))
        value = self.named(shape, dtype)
        return self.add(value, f"{value} = {expression}")

    def add(self, value: Value, text: str) -> Value:
        self._blocks[-1].append(Statement(value, text, self.family))
        return value

    def either_way(self, left: object, operator: str, right: object) -> Value:
        first, second = (right, left) if self.one_in(3) else (left, right)
        return self.let(f"{first} {operator} {second}")

    def output(self, value: Value) -> None:
        if not self.depth:
            self.outputs.append(value)

    def visible(self, letters: str = "xv", dtype: str = "f32") -> list[Value]:
        """List the inputs (x), weights (w) or results (v) in scope, the latest first."""
        statements = [*self._leaves, *(item for block in self._blocks for item in block)]
        values = [statement.target for statement in reversed(statements)]
        return [value for value in values if value.name[0] in letters and value.dtype == dtype]

    @contextmanager
    def function(self, name: str, parameters: Sequence[Value], lines: list[str]) -> Iterator[None]:
        """Add a function's head and statements to `lines`. The caller adds its `return`."""
        family = self.family
        self._blocks.append([])
        self.depth += 1
        yield
        self.depth -= 1
        self.family = family
        lines.append(f"def {name}({', '.join(map(str, parameters))}):")
        lines += [textwrap.indent(statement.text, "    ") for statement in self._blocks.pop()]

    def graph(self, outputs: Sequence[Value]) -> Graph:
        return needed([*self._leaves, *self._blocks[0]], [value.name for value in outputs])


def declaration(value: Value, call: str, **how: Any) -> Statement:
    arguments = [repr(value.shape), *([repr(value.dtype)] * (value.dtype != "f32"))]
    arguments += [f"{key}={item!r}" for key, item in how.items() if item is not None]
    return Statement(value, f"{value} = {call}({', '.join(arguments)})")
