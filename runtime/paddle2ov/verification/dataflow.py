"""What the statements of a program read and write."""

from __future__ import annotations

from collections.abc import Iterator

from paddle2ov.core.program import (
    ArrayAccess,
    Block,
    Copy,
    If,
    Operator,
    Statement,
    Variable,
    While,
)


def statements(block: Block) -> Iterator[Statement]:
    """Yield every statement, those in regions too."""
    for statement in block:
        yield statement
        if isinstance(statement, If):
            yield from statements(statement.then + statement.otherwise)
        elif isinstance(statement, While):
            yield from statements(statement.body)


def reads(statement: Statement) -> list[Variable]:
    """A region itself reads only its condition."""
    match statement:
        case Operator():
            return [variable for slot in statement.inputs.values() for variable in slot]
        case Copy():
            return statement.sources
        case ArrayAccess():
            return statement.operands
        case If() | While():
            return [statement.condition]


def writes(statement: Statement) -> list[Variable]:
    match statement:
        case Operator():
            return [variable for slot in statement.outputs.values() for variable in slot]
        case Copy():
            return statement.targets
        case ArrayAccess():
            return statement.results
        case If() | While():
            return []


def operator_of(statement: Statement) -> Operator | None:
    if isinstance(statement, Copy):
        return None
    return statement if isinstance(statement, Operator) else statement.origin
