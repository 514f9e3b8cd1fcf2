"""A model as both readers yield it, free of either file format.

Variables are mutable: statements run in order, and a reader sees the latest write. That is what
legacy files say outright and what PIR's in-place operators amount to, so one form serves both.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from paddle2ov.core.dtypes import BY_NUMPY, DType

Array: TypeAlias = np.ndarray[Any, Any]
Dims: TypeAlias = tuple[int | None, ...]
Release: TypeAlias = tuple[int, int]


class Format(StrEnum):
    """Which vocabulary a program's operator, slot and attribute names come from."""

    pir = "pir"
    legacy = "legacy"


@dataclass(eq=False, slots=True)
class Variable:
    """A place for one tensor or tensor array, with the type that the file records for it."""

    name: str
    dtype: DType | None = None
    dims: Dims | None = None
    is_array: bool = False
    has_lod: bool = False  # it is declared as sequences of rows


@dataclass(eq=False, slots=True)
class Operator:
    """One Paddle operator. Slots that a file leaves unnamed are named "0", "1" and so on."""

    type: str
    inputs: dict[str, list[Variable]]
    outputs: dict[str, list[Variable]]
    attrs: dict[str, Any]  # never changed, since operators with equal ones share the dict
    layer: str = ""
    index: int = 0  # its position in the file, counted through all blocks
    position: int = 0  # the same, in its own block
    in_place: bool = False  # its result shares the storage of an operand
    is_enclosed: bool = False  # the file has it in a block, which the reader put in line


@dataclass(eq=False, slots=True)
class Copy:
    """Assigns all targets at once, so a swap needs no temporary."""

    sources: list[Variable]
    targets: list[Variable]


@dataclass(eq=False, slots=True)
class If:
    origin: Operator
    condition: Variable
    then: Block
    otherwise: Block


@dataclass(eq=False, slots=True)
class While:
    """Tests `condition` before every pass; the body writes it."""

    origin: Operator
    condition: Variable
    body: Block


class ArrayAction(StrEnum):
    create = "create"
    write = "write"
    read = "read"
    length = "length"
    to_tensor = "to_tensor"
    slice = "slice"
    pop = "pop"


@dataclass(eq=False, slots=True)
class ArrayAccess:
    """An action on a tensor array. One that changes the array lists it first among `results`."""

    origin: Operator
    action: ArrayAction
    operands: list[Variable]
    results: list[Variable]
    options: dict[str, Any] = field(default_factory=dict)


Statement: TypeAlias = Operator | Copy | If | While | ArrayAccess
Block: TypeAlias = list[Statement]


@dataclass(frozen=True, eq=False)
class Fixed:
    variable: Variable
    value: Array
    batch: Variable | None  # the input for each of whose samples the value's one row is repeated


@dataclass(eq=False)
class Program:
    path: Path
    format: Format
    release: Release | None  # of the Paddle that wrote it, where the file says
    inputs: dict[str, Variable]
    outputs: list[tuple[str, Variable]]
    body: Block
    parameters: list[Variable]
    weights: dict[Variable, Array] = field(default_factory=dict)
    unknown_version: int | None = None  # of the format, which is then read as the newest known
    content: bytes = b""  # of the graph file
    source: Path | None = None  # a path that reads it again
    configs: dict[str, bytes] = field(default_factory=dict)  # the YAML files beside it
    fixed: dict[str, Fixed] = field(default_factory=dict)  # what were inputs, by their names

    def operators(self) -> list[Operator]:
        """List every operator of the file, those in and of regions too."""
        return _operators(self.body)


def _operators(block: Block) -> list[Operator]:
    found: list[Operator] = []
    for statement in block:
        if isinstance(statement, Operator):
            found.append(statement)
        elif isinstance(statement, If):
            found += statement.origin, *_operators(statement.then + statement.otherwise)
        elif isinstance(statement, While):
            found += statement.origin, *_operators(statement.body)
        elif isinstance(statement, ArrayAccess):
            found.append(statement.origin)
    return found


def in_line(block: Block, holder: Operator) -> Block:
    """Return the statements of a block that always runs once, to stand in its holder's place."""
    for statement in block:
        if not isinstance(statement, Copy):
            operator = statement if isinstance(statement, Operator) else statement.origin
            operator.position, operator.is_enclosed = holder.position, True
    return block


def recorded_dims(dims: list[int]) -> Dims:
    """Files write any negative number for a dimension that is not known."""
    if set(map(type, dims)) - {int}:
        raise TypeError("a dimension is not a whole number")
    return tuple([dim if dim >= 0 else None for dim in dims])


def is_always_empty(dims: Dims) -> bool:
    """Tell whether a shape is fixed, and has no elements."""
    return 0 in dims and None not in dims


def describe(dtype: DType | None, dims: Dims | None) -> str:
    """Spell a type as `f32[?,3,48,?]`."""
    shape = "..." if dims is None else ",".join("?" if dim is None else str(dim) for dim in dims)
    return f"{dtype or '?'}[{shape}]"


def describe_array(array: Array) -> str:
    return describe(BY_NUMPY.get(array.dtype), array.shape)
