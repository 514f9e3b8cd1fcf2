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
from paddle2ov_codegen.vocabulary import CONSTANTS, OF_OUTPUTS, OPTIONS, PRIMITIVES, PROPERTIES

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
_DEEPEST = 150  # the later passes recurse
_BOUND_NAME = re.compile(r"[a-z][a-z0-9_]*|_")
_INSTEAD = {
    ast.Lambda: "a lambda stands only as a step of `fold`, `loop` or `branch`",
    ast.Tuple: "the language has no tuples; write a list, in square brackets",
}
_FOREIGN_OPERATORS = {
    ast.BitXor: "write `**` for a power, or `!=` for an exclusive or",
    ast.MatMult: "use MatMul",
    ast.Invert: "use LogicalNot",
}


@dataclass(frozen=True)
class Scope:
    values: frozenset[str]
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


def check_expression(expression: Expression, scope: Scope, faults: Faults) -> None:
    level: list[ast.AST] = [expression.tree]
    for _ in range(_DEEPEST):
        if not (level := [child for node in level for child in ast.iter_child_nodes(node)]):
            _Checker(expression, faults).check(expression.tree, scope.around(expression))
            return
    faults.add(expression.text.position, "this is too deeply nested; name its parts in `let`")


class _Checker:
    def __init__(self, expression: Expression, faults: Faults) -> None:
        self.expression, self.faults = expression, faults

    def fault(self, node: ast.expr | ast.keyword | ast.arg, message: str) -> None:
        self.faults.add(self.expression.text.position_of(node.col_offset), message)

    def check(self, node: ast.expr, scope: Scope) -> None:
        match node:
            case ast.Constant(value=None | int() | float() | str()):
                pass
            case ast.Name():
                self._name(node, scope)
            case ast.Attribute():
                self._property(node, scope)
            case ast.Call():
                self._call(node, scope)
            case ast.List():
                self._items(node.elts, scope)
            case ast.Dict() if None not in node.keys:
                self._items([*filter(None, node.keys), *node.values], scope)
            case ast.ListComp() | ast.GeneratorExp():
                self._comprehension(node, scope)
            case ast.Subscript():
                self._subscript(node, scope)
            case ast.IfExp():
                self._items([node.test, node.body, node.orelse], scope)
            case ast.BoolOp():
                self._items(node.values, scope)
            case ast.UnaryOp(op=ast.Not() | ast.USub()):
                self.check(node.operand, scope)
            case ast.BinOp() if isinstance(node.op, _ARITHMETIC):
                self.check(node.left, scope)
                self.check(node.right, scope)
            case ast.Compare():
                self._comparison(node, scope)
            case ast.BinOp() | ast.UnaryOp() if hint := _FOREIGN_OPERATORS.get(type(node.op)):
                self.fault(node, f"the language has no `{ast.unparse(node)}`; {hint}")
            case _:
                lacking = f"the language has no `{ast.unparse(node)}`"
                self.fault(node, _INSTEAD.get(type(node), lacking))

    def _items(self, nodes: list[ast.expr], scope: Scope) -> None:
        for node in nodes:
            self.check(node.value if isinstance(node, ast.Starred) else node, scope)

    def _name(self, node: ast.Name, scope: Scope) -> None:
        name = node.id
        if name in scope.bound:
            return
        if name in scope.values:
            self.expression.reads.add(name)
        elif name in scope.outputs and name not in CONSTANTS:
            self.fault(node, f"`{name}` is an output, not a value; name the value in `let`")
        elif name not in CONSTANTS:
            choices = [*scope.values, *scope.bound, *CONSTANTS, "True", "False", "None"]
            self.fault(node, f"unknown name `{name}`{near_miss(name, choices)}")

    def _property(self, node: ast.Attribute, scope: Scope) -> None:
        self.check(node.value, scope)
        if node.attr not in PROPERTIES:
            hint = near_miss(node.attr, PROPERTIES) or f", only {', '.join(PROPERTIES)}"
            self.fault(node, f"there is no property `{node.attr}`{hint}")

    def _comparison(self, node: ast.Compare, scope: Scope) -> None:
        self._items([node.left, *node.comparators], scope)
        for operator, right in zip(node.ops, node.comparators, strict=True):
            with_none = isinstance(right, ast.Constant) and right.value is None
            if with_none != isinstance(operator, ast.Is | ast.IsNot):
                self.fault(node, "compare with None by `is` or `is not`, and with all else by `==`")

    def _subscript(self, node: ast.Subscript, scope: Scope) -> None:
        self.check(node.value, scope)
        for part in node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]:
            if isinstance(part, ast.Slice):
                self._items(list(filter(None, (part.lower, part.upper, part.step))), scope)
            elif not (isinstance(part, ast.Constant) and part.value is ...):
                self.check(part, scope)

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp, scope: Scope) -> None:
        for clause in node.generators:
            if clause.is_async:
                self.fault(node, "the language has no `async`")
            self.check(clause.iter, scope)
            scope = self._binding(clause.target, scope)
            self._items(clause.ifs, scope)
        self.check(node.elt, scope)

    def _binding(self, target: ast.expr | ast.arg, scope: Scope) -> Scope:
        if isinstance(target, ast.Tuple):
            for item in target.elts:
                scope = self._binding(item, scope)
            return scope
        name = ast.unparse(target)
        if not _BOUND_NAME.fullmatch(name) or name in CONSTANTS:
            self.fault(target, f"expected a lower-case name that is not a dtype, not `{name}`")
        return replace(scope, bound=scope.bound | {name})

    def _call(self, node: ast.Call, scope: Scope) -> None:
        if not isinstance(node.func, ast.Name):
            self.check(node.func, scope)
            self.fault(node, "only operations, macros and primitives can be called")
            return
        name = node.func.id
        if name in PRIMITIVES and name not in scope.macros:
            self._primitive(name, node, scope)
            return
        self._items([*node.args, *(keyword.value for keyword in node.keywords)], scope)
        if name in scope.macros:
            self._macro(scope.macros[name], node)
        elif name in scope.targets:
            self._operation(scope.targets[name], node)
        else:
            self.fault(node, _uncallable(name, scope))

    def _operation(self, target: Target, node: ast.Call) -> None:
        self.expression.operations.add(target.name)
        described = opsets.described(target.name, target.opset)
        for keyword in node.keywords if described else ():  # or it is reported at the target
            name = keyword.arg or "**"
            if described and name not in described.attributes:
                hint = near_miss(name, described.attributes)
                if name in (item.rstrip("?.") for item in described.inputs):
                    hint = f"; `{name}` is an input; give it by position"
                listed = f"; it has {', '.join(described.attributes) or 'none'}"
                self.fault(keyword, f"{target.text} has no attribute `{name}`{hint or listed}")

    def _macro(self, macro: Macro, node: ast.Call) -> None:
        self.expression.macros[macro.name] = macro
        given = [
            *macro.params[: len(node.args)],
            *(keyword.arg or "**" for keyword in node.keywords),
        ]
        spread = any(isinstance(argument, ast.Starred) for argument in node.args)
        if spread or len(node.args) > len(macro.params) or sorted(given) != sorted(macro.params):
            self.fault(node, f"`{macro.name}` takes ({', '.join(macro.params)})")

    def _primitive(self, name: str, node: ast.Call, scope: Scope) -> None:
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

    def _recorded(self, primitive: str, node: ast.expr, scope: Scope) -> None:
        if isinstance(node, ast.Name) and node.id in scope.outputs:
            self.expression.recorded.add(node.id)
        else:
            self.fault(node, f"`{primitive}` takes the name of one of the operator's outputs")

    def _lambda(self, node: ast.expr, count: int, scope: Scope) -> None:
        if not isinstance(node, ast.Lambda):
            self.check(node, scope)
        else:
            names = [argument.arg for argument in node.args.args]
            for argument in node.args.args:
                scope = self._binding(argument, scope)
            self.check(node.body, scope)
            if len(set(names)) == count and ast.unparse(node.args) == ", ".join(names):
                return
        self.fault(node, f"expected a lambda with {count} plain parameter{'s' * (count != 1)}")


def _uncallable(name: str, scope: Scope) -> str:
    if versions := opsets.versions(name):
        return f"`{name}` is not in `targets`; add {' or '.join(versions)}"
    if name in scope.internal:
        return is_internal(name)
    hint = near_miss(name, [*scope.targets, *scope.macros, *PRIMITIVES, *opsets.defining_opsets()])
    return f"unknown operation, macro or primitive `{name}`{hint}"
