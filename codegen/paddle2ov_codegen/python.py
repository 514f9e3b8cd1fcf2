"""Spell checked values and expressions as Python. No text from a spec is ever pasted in."""

from __future__ import annotations

import ast
import dataclasses
import keyword
import math
import re
import textwrap
from collections.abc import Mapping
from typing import Any

from paddle2ov.core.dtypes import DType
from paddle2ov_codegen.model import Expression, Macro
from paddle2ov_codegen.vocabulary import CONSTANTS, OF_OUTPUTS

_DOCSTRING_WIDTH = 92
_PAY_FOR_THEIR_ITEMS = ("b.enumerate", "b.range", "b.zip")


def literal(value: Any) -> str:
    match value:
        case DType():
            return f"b.{value.name}"
        case str():
            return ascii(str(value))
        case float() if not math.isfinite(value):
            return f"float('{value}')"
        case None | int() | float():
            return repr(value)
        case list():
            return f"[{', '.join(map(literal, value))}]"
        case tuple():
            return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
        case dict():
            return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    return f"{type(value).__name__}({keywords(type(value), vars(value))})"


def keywords(target: Any, values: Mapping[str, Any]) -> str:
    """Spell the arguments of a dataclass, leaving out those at their defaults."""
    spelled = []
    for field in dataclasses.fields(target):
        default = field.default_factory() if callable(field.default_factory) else field.default
        value = values.get(field.name, default)
        if value is not dataclasses.MISSING and (
            value != default or type(value) is not type(default)
        ):
            spelled.append(f"{field.name}={literal(value)}")
    return ", ".join(spelled)


def docstring(text: str) -> str:
    escaped = " ".join(text.split()).encode("unicode_escape").decode().replace('"', r"\"")
    lines = textwrap.wrap(escaped, _DOCSTRING_WIDTH, break_long_words=False, break_on_hyphens=False)
    return '"""' + "\n".join(lines) + "\n" * (len(lines) > 1) + '"""'


def identifier(text: str) -> str:
    """Make a module's name of a file's or a folder's."""
    name = re.sub(r"[^a-z0-9_]", "_", text.lower())
    name = name if name[:1].isalpha() else f"m{name}"
    return f"{name}_" if keyword.iskeyword(name) else name


@dataclasses.dataclass(frozen=True)
class Naming:
    """What a module calls things. Names in specs are lower-case, and never start with `_`."""

    macros: Mapping[Macro, str]
    operations: Mapping[str, str]
    reserved: frozenset[str]

    def variable(self, name: str) -> str:
        return f"_{name}" if name in self.reserved else name

    @staticmethod
    def recorded(output: str) -> str:
        return f"_recorded_{output}"

    def expression(self, expression: Expression) -> str:
        return ast.unparse(_Translation(self, expression).visit(expression.tree))


class _Translation(ast.NodeVisitor):
    """Builds a new tree, and leaves the checked one as it is."""

    def __init__(self, naming: Naming, expression: Expression) -> None:
        self.naming, self.expression = naming, expression

    def visit(self, node: ast.AST) -> Any:
        translated = super().visit(node)
        is_weighed = node in self.expression.weighed
        return ast.Call(ast.Name("b.weighed"), [translated], []) if is_weighed else translated

    def generic_visit(self, node: ast.AST) -> Any:
        def translated(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(translated, value))
            return self.visit(value) if isinstance(value, ast.AST) else value

        return type(node)(**{name: translated(value) for name, value in ast.iter_fields(node)})

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        if node not in self.expression.unbounded:
            return self.generic_visit(node)
        function = ast.Name("b.power" if isinstance(node.op, ast.Pow) else "b.times")
        return ast.Call(function, [self.visit(node.left), self.visit(node.right)], [])

    def visit_comprehension(self, node: ast.comprehension) -> Any:
        clause = self.generic_visit(node)
        if ast.unparse(getattr(clause.iter, "func", ast.Name(""))) not in _PAY_FOR_THEIR_ITEMS:
            clause.iter = ast.Call(ast.Name("b.each"), [clause.iter], [])
        return clause

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Name(f"b.{node.id}" if node.id in CONSTANTS else self.naming.variable(node.id))

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(self.naming.variable(node.arg))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> Any:
        return self.generic_visit(ast.ListComp(node.elt, node.generators))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = ast.unparse(node.func)
        arguments = [self.visit(argument) for argument in node.args]
        named = {str(item.arg): self.visit(item.value) for item in node.keywords}
        if macro := self.expression.macros.get(name):
            arguments += [named[param] for param in macro.params[len(arguments) :]]
            return ast.Call(ast.Name(self.naming.macros[macro]), arguments, [])
        if name in OF_OUTPUTS:
            arguments = [ast.Name(self.naming.recorded(ast.unparse(node.args[0])))]
        function = (
            self.naming.operations[name] if name in self.expression.operations else f"b.{name}"
        )
        return ast.Call(
            ast.Name(function), arguments, [ast.keyword(k, v) for k, v in named.items()]
        )
