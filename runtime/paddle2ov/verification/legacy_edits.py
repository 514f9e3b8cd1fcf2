"""Derive legacy files from one: with more outputs, one operator alone, or a region inlined."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from paddle2ov.core.program import Array, Operator, Program, Variable
from paddle2ov.readers.messages import ProgramMessage
from paddle2ov.verification.splicing import spliced

_HOLDERS = ("feed", "fetch")


def with_taps(program: Program, taps: Sequence[tuple[int, Variable]]) -> bytes:
    """Add as outputs each variable as it is before the operator at its position."""
    message = ProgramMessage.FromString(program.content)
    block = message.blocks[0]
    declared = {variable.name: variable for variable in block.variables}
    copies, fetches = [], []
    for column, (position, variable) in enumerate(taps, len(program.outputs)):
        # A copy, since the name may be written again.
        name = f"paddle2ov_tap_{column}"
        block.variables.add(name=name, type=declared[variable.name].type)
        copies.append((position, _op(block, "assign", variable.name, name)))
        fetches.append(_op(block, "fetch", name, "fetch", column))
    _replace(block.operators, spliced(block.operators, copies) + fetches)
    return bytes(message.SerializeToString())


def alone(
    program: Program,
    operator: Operator,
    fed: Mapping[str, tuple[Variable, Array]],
    results: Sequence[Variable],
) -> bytes:
    """Keep the operator, with its constants and weights. `fed` has its other operands."""
    message = ProgramMessage.FromString(program.content)
    block = message.blocks[0]
    read = {variable.name for slot in operator.inputs.values() for variable in slot} - fed.keys()
    earlier = list(block.operators)[: operator.position]
    constants = [
        op for op in earlier if read.intersection(_names(op.outputs)) and not _names(op.inputs)
    ]
    kept = [*constants, block.operators[operator.position]]
    used = {*_HOLDERS, *read, *fed, *(name for op in kept for name in _names(op.outputs))}
    feeds = [_op(block, "feed", "feed", name, column) for column, name in enumerate(fed)]
    fetches = [
        _op(block, "fetch", item.name, "fetch", column) for column, item in enumerate(results)
    ]
    _replace(block.operators, [*feeds, *kept, *fetches])
    _replace(block.variables, [variable for variable in block.variables if variable.name in used])
    del message.blocks[1:]
    return bytes(message.SerializeToString())


def ending_in_body(program: Program, region: Operator, side: int, passes: int) -> bytes:
    """Replace a region and all that follows by passes through one of its bodies. No outputs."""
    message = ProgramMessage.FromString(program.content)
    block = message.blocks[0]
    ops = list(block.operators)
    # The other side of a branch is the next region of the file.
    holder = [op for op in ops[region.position :] if op.type == region.type][side]
    body = message.blocks[next(item.block for item in holder.attrs if item.name == "sub_block")]
    declared = {variable.name for variable in block.variables}
    block.variables.extend(item for item in body.variables if item.name not in declared)
    kept = [op for op in ops[: region.position] if op.type != "fetch"]
    _replace(block.operators, kept + list(body.operators) * passes)
    for inner in message.blocks:
        if inner.parent == body.index:
            inner.parent = 0
    return bytes(message.SerializeToString())


def _names(slots: Any) -> list[str]:
    return [name for slot in slots for name in slot.variables]


def _op(block: Any, kind: str, source: str, target: str, column: int | None = None) -> Any:
    op = type(block.operators[0])(type=kind)
    op.inputs.add(name="X", variables=[source])
    op.outputs.add(name="Out", variables=[target])
    if column is not None:
        op.attrs.add(name="col", kind=0, int=column)
    return op


def _replace(field: Any, items: list[Any]) -> None:
    copies = [type(item).FromString(item.SerializeToString()) for item in items]
    del field[:]
    field.extend(copies)
