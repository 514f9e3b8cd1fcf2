"""The named tensors of a model: the places where it can be cut or observed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from paddle2ov.core.program import (
    ArrayAccess,
    Block,
    Copy,
    If,
    Operator,
    Program,
    Statement,
    Variable,
)


@dataclass(frozen=True, eq=False)
class Site:
    variable: Variable
    operator: Operator  # that computes it
    ready: int  # how many statements of the program's body run until it is there


def sites(program: Program) -> Iterator[Site]:
    """Yield every tensor that is computed outside control flow, or that control flow hands on."""
    body = program.body
    for index, statement in enumerate(body):
        if isinstance(statement, Copy):
            continue
        operator = statement if isinstance(statement, Operator) else statement.origin
        if operator.is_enclosed:
            continue
        written = _written(statement, operator)
        following = body[index + 1] if index + 1 < len(body) else None
        # A PIR `while` gives its results by a copy after it.
        ready = (
            index
            + 1
            + (isinstance(following, Copy) and not set(following.targets).isdisjoint(written))
        )
        yield from (
            Site(variable, operator, ready) for variable in written if variable.dims is not None
        )


def _written(statement: Statement, operator: Operator) -> list[Variable]:
    if isinstance(statement, ArrayAccess):
        return statement.results
    if isinstance(statement, If):
        return [
            variable
            for item in statement.then
            if isinstance(item, Copy)
            for variable in item.targets
        ]
    return [variable for slot in operator.outputs.values() for variable in slot]


def with_copies(body: Block, copies: Iterable[tuple[int, Copy]]) -> Block:
    """Put each copy after that many statements."""
    after: dict[int, list[Copy]] = {}
    for count, copy in copies:
        after.setdefault(count, []).append(copy)
    return [
        item
        for count, statement in enumerate(body, 1)
        for item in (statement, *after.get(count, ()))
    ]
