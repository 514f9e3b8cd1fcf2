"""Join the pieces in which a legacy file spells one if/else.

The file has a block for `c`, a block for `not c`, and then a choice by `cast(c)` for each result.
Each piece is right alone, but needs stand-ins for what the other writes, and a test of its own.
"""

from __future__ import annotations

from paddle2ov.core.program import Block, If, Operator, Variable

_NEGATES = {"logical_not": True, "cast": False}


def merge_branches(statements: Block) -> Block:
    merged: Block = []
    negated: dict[Variable, bool] = {}  # the forms of the last If's condition
    for statement in statements:
        if not negated and type(statement) is Operator:
            merged.append(statement)
            continue
        last = merged[-1] if negated else None
        if (
            isinstance(last, If)
            and isinstance(statement, Operator)
            and _derives(statement, negated)
        ):
            [source], [target] = statement.inputs["X"], statement.outputs["Out"]
            negated[target] = negated[source] != _NEGATES[statement.type]
            merged.insert(-1, statement)
            continue
        if isinstance(last, If) and isinstance(statement, If) and statement.condition in negated:
            sides = [statement.then, statement.otherwise]
            last.then += sides[negated[statement.condition]]
            last.otherwise += sides[not negated[statement.condition]]
        else:
            merged.append(statement)
            negated = {statement.condition: False} if isinstance(statement, If) else {}
        if isinstance(statement, If) and any(
            v in negated for v in statement.origin.outputs.get("Out", [])
        ):
            negated = {}  # the branch changes its own condition
    return merged


def _derives(operator: Operator, conditions: dict[Variable, bool]) -> bool:
    return (
        operator.type in _NEGATES
        and operator.inputs["X"][0] in conditions
        and ".tmp_" in operator.outputs["Out"][0].name  # a fresh temporary, which no branch touches
    )
