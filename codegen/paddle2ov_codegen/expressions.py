"""Check an expression against the closed grammar and the names in scope, and note what it uses."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from paddle2ov_codegen import opsets
from paddle2ov_codegen.faults import Faults, is_internal, near_miss
from paddle2ov_codegen.model import Expression, Macro, Target, Visible
from paddle2ov_codegen.vocabulary import (
    CONSTANTS,
    GRAPH_KINDS,
    OF_OUTPUTS,
    OPTIONS,
    PRIMITIVES,
    PROPERTIES,
    Kind,
)

_ARITHMETIC = (
    ast.Add,
    ast.Sub,
    ast.Mult,
    ast.Div,
    ast.FloorDiv,
    ast.Mod,
    ast.Pow,
    ast.BitAnd,
    ast.BitOr,
)
_BOUND_NAME = re.compile(r"[a-z][a-z0-9_]*|_")
_INSTEAD = {
    ast.Lambda: "a lambda stands only as a step of `fold`, `loop` or `branch`",
    ast.Tuple: "the language has no tuples; write a list, in square brackets",
}


@dataclass(frozen=True)
class Scope:
    values: Mapping[str, Kind]
    targets: Mapping[str, Target]
    macros: Mapping[str, Macro]
    outputs: Collection[str] = ()
    bound: frozenset[str] = frozenset()  # by the comprehensions and lambdas around
    internal: Collection[str] = ()
    # What a signature from a library beneath calls is looked up where it was written.
    files_beneath: Mapping[Path, Visible] = field(default_factory=dict)

    def around(self, expression: Expression) -> Scope:
        home = self.files_beneath.get(expression.text.position.path)
        return replace(self, macros=home.macros) if home else self

    def with_values(self, values: Mapping[str, Kind]) -> Scope:
        return replace(self, values={**self.values, **values})


def check_expression(expression: Expression, scope: Scope, faults: Faults) -> Kind:
    return _Checker(expression, faults).kind(expression.tree, scope.around(expression))


def check_condition(expression: Expression, scope: Scope, faults: Faults) -> None:
    _Checker(expression, faults).condition(expression.tree, scope.around(expression))


class _Checker:
    def __init__(self, expression: Expression, faults: Faults) -> None:
        self.expression, self.faults = expression, faults

    def fault(self, node: ast.expr | ast.keyword | ast.arg, message: str) -> Kind:
        self.faults.add(self.expression.text.position_of(node.col_offset), message)
        return Kind.unknown

    def kind(self, node: ast.expr, scope: Scope) -> Kind:
        match node:
            case ast.Constant(value=None):
                return Kind.unknown
            case ast.Constant(value=int() | float() | str()):
                return Kind.plain
            case ast.Name():
                return self._name(node, scope)
            case ast.Attribute():
                return self._property(node, scope)
            case ast.Call():
                return self._call(node, scope)
            case ast.List():
                self._items(node.elts, scope)
                return Kind.list
            case ast.Dict() if None not in node.keys:
                self._items([*filter(None, node.keys), *node.values], scope)
                return Kind.unknown
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node, scope)
            case ast.Subscript():
                return self._subscript(node, scope)
            case ast.IfExp():
                self.condition(node.test, scope)
                kinds = {self.kind(node.body, scope), self.kind(node.orelse, scope)}
                return kinds.pop() if len(kinds) == 1 else Kind.unknown
            case ast.BoolOp():
                for value in node.values:
                    self.condition(value, scope)
                return Kind.unknown
            case ast.UnaryOp(op=ast.Not()):
                self.condition(node.operand, scope)
                return Kind.plain
            case ast.UnaryOp(op=ast.USub()):
                return self.kind(node.operand, scope)
            case ast.BinOp() if isinstance(node.op, _ARITHMETIC):
                kinds = {self.kind(node.left, scope), self.kind(node.right, scope)}
                order = (Kind.tensor, Kind.result, Kind.unknown, Kind.list, Kind.plain)
                return next((kind for kind in order if kind in kinds), Kind.unknown)
            case ast.Compare():
                return self._comparison(node, scope)
        return self.fault(
            node, _INSTEAD.get(type(node), f"the language has no `{ast.unparse(node)}`")
        )

    def condition(self, node: ast.expr, scope: Scope) -> None:
        if self.kind(node, scope) in GRAPH_KINDS:
            self.fault(
                node,
                f"`{ast.unparse(node)}` is a tensor, which has no value at conversion; "
                "use `select` or `branch`, or `is None` for an optional input",
            )

    def _items(self, nodes: list[ast.expr], scope: Scope) -> None:
        for node in nodes:
            if isinstance(node, ast.Starred):
                self._iterable(node.value, scope)
            else:
                self.kind(node, scope)

    def _iterable(self, node: ast.expr, scope: Scope) -> None:
        if self.kind(node, scope) is Kind.tensor:
            self.fault(node, f"`{ast.unparse(node)}` is a tensor; `numbers` lists its elements")

    def _name(self, node: ast.Name, scope: Scope) -> Kind:
        name = node.id
        if name in scope.bound:
            return Kind.unknown
        if name in scope.values:
            self.expression.reads.add(name)
            return scope.values[name]
        if name in CONSTANTS:
            return CONSTANTS[name]
        if name in scope.outputs:
            return self.fault(
                node,
                f"`{name}` is an output, not a value; name the value in `let`",
            )
        choices = [*scope.values, *scope.bound, *CONSTANTS, "True", "False", "None"]
        return self.fault(node, f"unknown name `{name}`{near_miss(name, choices)}")

    def _property(self, node: ast.Attribute, scope: Scope) -> Kind:
        owner = self.kind(node.value, scope)
        if node.attr not in PROPERTIES:
            hint = near_miss(node.attr, PROPERTIES) or f", only {', '.join(PROPERTIES)}"
            return self.fault(
                node,
                f"there is no property `{node.attr}`{hint}",
            )
        if owner in (Kind.plain, Kind.list, Kind.dtype):
            return self.fault(
                node,
                f"`{ast.unparse(node.value)}` is {owner.value}, so it has no `{node.attr}`",
            )
        return PROPERTIES[node.attr]

    def _comparison(self, node: ast.Compare, scope: Scope) -> Kind:
        sides = [node.left, *node.comparators]
        kinds = {self.kind(side, scope) for side in sides}
        for operator, right in zip(node.ops, node.comparators, strict=True):
            with_none = isinstance(right, ast.Constant) and right.value is None
            if with_none != isinstance(operator, ast.Is | ast.IsNot):
                return self.fault(
                    node, "compare with None by `is` or `is not`, and with all else by `==`"
                )
            if with_none:
                return Kind.plain
        if kinds.intersection(GRAPH_KINDS):
            return Kind.tensor
        return Kind.unknown if Kind.unknown in kinds else Kind.plain

    def _subscript(self, node: ast.Subscript, scope: Scope) -> Kind:
        owner = self.kind(node.value, scope)
        for part in node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]:
            if isinstance(part, ast.Slice):
                self._items(list(filter(None, (part.lower, part.upper, part.step))), scope)
            elif not (isinstance(part, ast.Constant) and part.value is ...):
                self.kind(part, scope)
        keeps_kind = owner in GRAPH_KINDS or isinstance(node.slice, ast.Slice)
        return owner if keeps_kind else Kind.unknown

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp, scope: Scope) -> Kind:
        for clause in node.generators:
            if clause.is_async:
                return self.fault(node, "the language has no `async`")
            self._iterable(clause.iter, scope)
            scope = self._binding(clause.target, scope)
            for test in clause.ifs:
                self.condition(test, scope)
        self.kind(node.elt, scope)
        return Kind.list

    def _binding(self, target: ast.expr | ast.arg, scope: Scope) -> Scope:
        if isinstance(target, ast.Tuple):
            for item in target.elts:
                scope = self._binding(item, scope)
            return scope
        name = ast.unparse(target)
        if not _BOUND_NAME.fullmatch(name) or name in CONSTANTS:
            self.fault(target, f"expected a lower-case name that is not a dtype, not `{name}`")
        return replace(scope, bound=scope.bound | {name})

    def _call(self, node: ast.Call, scope: Scope) -> Kind:
        if not isinstance(node.func, ast.Name):
            self.kind(node.func, scope)
            return self.fault(node, "only operations, macros and primitives can be called")
        name = node.func.id
        if name in PRIMITIVES and name not in scope.macros:
            return self._primitive(name, node, scope)
        self._items(node.args, scope)
        kinds = [self.kind(keyword.value, scope) for keyword in node.keywords]
        if name in scope.macros:
            return self._macro(scope.macros[name], node)
        if name in scope.targets:
            return self._operation(scope.targets[name], node, kinds)
        if name[0].isupper() and (versions := opsets.versions(name)):
            return self.fault(node, f"`{name}` is not in `targets`; add {' or '.join(versions)}")
        if name in scope.internal:
            return self.fault(node, is_internal(name))
        choices = [*scope.targets, *scope.macros, *PRIMITIVES]
        return self.fault(
            node, f"unknown operation, macro or primitive `{name}`{near_miss(name, choices)}"
        )

    def _operation(self, target: Target, node: ast.Call, kinds: list[Kind]) -> Kind:
        self.expression.operations.add(target.name)
        if opsets.defining_opset(target.name, target.opset) is None:
            return Kind.result  # already reported at the target
        attributes = opsets.attribute_names(target.name, target.opset)
        for keyword, kind in zip(node.keywords, kinds, strict=True):
            if keyword.arg not in attributes:
                hint = (
                    near_miss(keyword.arg or "", attributes)
                    or f"; it has {', '.join(attributes) or 'none'}"
                )
                self.fault(keyword, f"{target.text} has no attribute `{keyword.arg or '**'}`{hint}")
            elif kind in GRAPH_KINDS:
                self.fault(
                    keyword,
                    f"the attribute `{keyword.arg}` must be known at conversion, not a tensor",
                )
        return Kind.result

    def _macro(self, macro: Macro, node: ast.Call) -> Kind:
        self.expression.macros[macro.name] = macro
        given = [
            *macro.params[: len(node.args)],
            *(keyword.arg or "**" for keyword in node.keywords),
        ]
        spread = any(isinstance(argument, ast.Starred) for argument in node.args)
        if spread or len(node.args) > len(macro.params) or sorted(given) != sorted(macro.params):
            self.fault(node, f"`{macro.name}` takes ({', '.join(macro.params)})")
        return Kind.unknown

    def _primitive(self, name: str, node: ast.Call, scope: Scope) -> Kind:
        primitive, count = PRIMITIVES[name], len(node.args)
        if node.keywords or not primitive.least <= count <= (
            count if primitive.most is None else primitive.most
        ):
            self.fault(node, f"`{name}` takes {primitive.arity}, by position")
        for index, argument in enumerate(node.args):
            if name in OF_OUTPUTS:
                self._recorded(name, argument, scope)
            elif name == "option" and getattr(argument, "value", None) not in OPTIONS:
                self.fault(argument, f"`option` takes {' or '.join(map(repr, OPTIONS))}")
            elif index in primitive.lambdas:
                self._lambda(argument, primitive.lambdas[index], scope)
            else:
                self._items([argument], scope)
        return primitive.gives

    def _recorded(self, primitive: str, node: ast.expr, scope: Scope) -> None:
        if isinstance(node, ast.Name) and node.id in scope.outputs:
            self.expression.recorded.add(node.id)
        else:
            self.fault(node, f"`{primitive}` takes the name of one of the operator's outputs")

    def _lambda(self, node: ast.expr, count: int, scope: Scope) -> None:
        if not isinstance(node, ast.Lambda):
            self.kind(node, scope)
        else:
            names = [argument.arg for argument in node.args.args]
            for argument in node.args.args:
                scope = self._binding(argument, scope)
            self.kind(node.body, scope)
            if len(set(names)) == count and ast.unparse(node.args) == ", ".join(names):
                return
        self.fault(node, f"expected a lambda with {count} plain parameter{'s' * (count != 1)}")
