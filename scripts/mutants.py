"""List the small changes that can be made to the rules of the specs."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from paddle2ov_codegen.model import Expression, Macro, Mapping, Spec

_ORDERED_OPERATORS = (ast.Sub, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)
_ORDERED_COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_ORDERED_CALLS = (
    "Divide",
    "FloorMod",
    "Greater",
    "GreaterEqual",
    "Less",
    "LessEqual",
    "MatMul",
    "Concat",
    "Mod",
    "Power",
    "Subtract",
    "complex",
)


@dataclass(frozen=True)
class Mutant:
    owner: Spec | Macro
    expression: Expression
    kind: str
    node: int  # in the order of ast.walk
    replacement: ast.expr

    @property
    def owner_label(self) -> str:
        return self.owner.label if isinstance(self.owner, Macro) else self.owner.op

    def __str__(self) -> str:
        node = list(ast.walk(self.expression.tree))[self.node]
        position = self.expression.text.position_of(getattr(node, "col_offset", 0))
        return (
            f"{position}: {self.kind}: `{ast.unparse(node)}` to `{ast.unparse(self.replacement)}`"
        )

    @contextmanager
    def applied(self) -> Iterator[None]:
        original = self.expression.tree
        target = list(ast.walk(original))[self.node]
        self.expression.tree = copy.deepcopy(original, {id(target): self.replacement})
        try:
            yield
        finally:
            self.expression.tree = original


def all_mutants(specs: list[Spec]) -> list[Mutant]:
    macros = dict.fromkeys(macro for spec in specs for macro in spec.mapping.macros())
    owners: list[Spec | Macro] = [*specs, *macros]
    return [mutant for owner in owners for mutant in _of_mapping(owner, owner.mapping)]


def _of_mapping(owner: Spec | Macro, mapping: Mapping) -> Iterator[Mutant]:
    guards = [rule.when for rule in mapping.rules]
    for expression in mapping.expressions():
        if expression in guards:
            yield Mutant(owner, expression, "drop a guard", 0, ast.Constant(True))
        for index, node in enumerate(ast.walk(expression.tree)):
            for kind, replacement in _changes(node):
                if ast.dump(replacement) != ast.dump(node):
                    yield Mutant(owner, expression, kind, index, replacement)


def _changes(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Constant(value=bool(flag)):
            yield "flip a flag", ast.Constant(not flag)
        case ast.UnaryOp(op=ast.Not()):
            yield "flip a flag", node.operand
        case ast.IfExp():
            yield "flip a flag", ast.IfExp(node.test, node.orelse, node.body)
        case ast.Constant(value=int(number) | float(number)):
            yield "shift a constant", ast.Constant(number + 1)
        case ast.BoolOp(op=ast.And(), values=[*kept, _]):
            yield "drop a guard", kept[0] if len(kept) == 1 else ast.BoolOp(node.op, kept)
        case ast.BinOp() if isinstance(node.op, _ORDERED_OPERATORS):
            yield "swap operands", ast.BinOp(node.right, node.op, node.left)
        case ast.Compare(ops=[operator], comparators=[right]) if isinstance(
            operator, _ORDERED_COMPARISONS
        ):
            yield "swap operands", ast.Compare(right, node.ops, [node.left])
        case ast.Call(func=ast.Name(id="select" | "Select"), args=[condition, first, second]):
            yield "swap operands", ast.Call(node.func, [condition, second, first], node.keywords)
        case ast.Call(func=ast.Name(id=name), args=[first, second, *rest]) if (
            name in _ORDERED_CALLS
        ):
            yield "swap operands", ast.Call(node.func, [second, first, *rest], node.keywords)
