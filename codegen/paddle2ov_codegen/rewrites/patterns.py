"""Turn a rewrite's `match` and `where` into the patterns that the builder walks."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from paddle2ov import builder
from paddle2ov.builder.arithmetic import OPERATORS
from paddle2ov.builder.rewriting.patterns import ANY, Fixed, Node, Pattern
from paddle2ov.core.dtypes import DType
from paddle2ov_codegen import opsets
from paddle2ov_codegen.faults import Faults, near_miss
from paddle2ov_codegen.loading import UNPARSED, parse_expression
from paddle2ov_codegen.located import Text
from paddle2ov_codegen.model import Target
from paddle2ov_codegen.opsets import Description
from paddle2ov_codegen.vocabulary import CONSTANTS

_SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}
_PARTS = "a pattern is made of operations, operators, names, numbers and lists of numbers"


class Patterns:
    """Reads the patterns of one rewrite, and notes what they name."""

    def __init__(self, targets: Mapping[str, Target], faults: Faults) -> None:
        self.targets, self.faults = targets, faults
        self.holes: dict[str, list[Text]] = defaultdict(list)  # each with its occurrences
        self.attribute_holes: set[str] = set()
        self.lists: set[str] = set()
        self.operations: set[str] = set()
        self.is_whole = True  # a part that did not parse might have named anything

    def read(self, text: Text) -> Pattern:
        if (tree := parse_expression(text, self.faults).tree) is UNPARSED:
            self.is_whole = False
            return ANY
        return self._pattern(tree, text)

    def _fault(self, node: ast.expr | ast.keyword, text: Text, message: str) -> str:
        self.faults.add(text.position_of(node.col_offset), message)
        self.is_whole = False
        return ANY

    def _pattern(self, node: ast.expr, text: Text) -> Pattern:
        match node:
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node, text)
            case (
                ast.BinOp(left=left, op=operator, right=right)
                | ast.Compare(left=left, ops=[operator], comparators=[right])
            ):
                if type(operator) in _SYMBOLS:
                    operation = OPERATORS[_SYMBOLS[type(operator)]]
                    sides = self._pattern(left, text), self._pattern(right, text)
                    return Node(operation.name, operation.opset, sides)
        leaf = self._leaf(node, text)
        if isinstance(leaf, Fixed) and isinstance(leaf.value, str):
            return self._fault(node, text, _PARTS)
        return leaf

    def _leaf(self, node: ast.expr, text: Text) -> Fixed | str:
        if isinstance(node, ast.Name) and node.id not in CONSTANTS:
            if node.id != ANY:
                self.holes[node.id].append(Text(node.id, text.position_of(node.col_offset)))
            return node.id
        try:
            return Fixed(_literal(node))
        except ValueError:
            return self._fault(node, text, _PARTS)

    def _call(self, name: str, call: ast.Call, text: Text) -> Pattern:
        if (target := self.targets.get(name)) is None:
            if name[0].isupper() and (versions := opsets.versions(name)):
                message = f"`{name}` is not in `targets`; add {' or '.join(versions)}"
            else:
                message = f"a pattern calls only operations, and `{name}` is none"
            return self._fault(call, text, message + near_miss(name, self.targets))
        self.operations.add(name)
        arguments, rest, is_open = list(call.args), None, False
        match arguments[-1:]:
            case [ast.Constant(value=value)] if value is ...:
                is_open = bool(arguments.pop())
            case [ast.Starred(value=ast.Name() as hole)] if hole.id not in CONSTANTS:
                arguments.pop()
                self.lists.add(rest := str(self._leaf(hole, text)))
        inputs = tuple(self._pattern(argument, text) for argument in arguments)
        if (described := opsets.described(name, target.opset)) is None:
            return Node(name, target.opset, inputs, rest=rest)  # reported at the target
        if miscount := described.miscount(len(inputs), not (is_open or rest)):
            self._fault(call, text, miscount)
        names = builder.Operation(name, target.opset).attribute_names
        attributes = {
            names.get(item.arg or "", ""): self._attribute(described, item, text)
            for item in call.keywords
        }
        left_out = described.required.keys() - {item.arg for item in call.keywords}
        if left_out and not is_open and self.is_whole:
            listed = ", ".join(f"`{key}`" for key in sorted(left_out))
            self._fault(call, text, f"every {name} has {listed}; give a value, a hole or `_`")
        return Node(name, target.opset, inputs, attributes, rest, is_open)

    def _attribute(self, described: Description, keyword: ast.keyword, text: Text) -> Fixed | str:
        key, known = keyword.arg or "**", described.attributes
        if key not in known:
            hint = near_miss(key, known) or f"; it has {', '.join(known) or 'none'}"
            return self._fault(keyword, text, f"{described.label} has no attribute `{key}`{hint}")
        if isinstance(value := self._leaf(keyword.value, text), str):
            self.attribute_holes.add(value)
        elif isinstance(words := known[key], list) and str(value.value).lower() not in words:
            message = f"`{key}` takes {', '.join(words)}, not {value.value!r}"
            return self._fault(keyword.value, text, message)
        return value


def _literal(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=int() | float() | str() as value):
            return value
        case ast.Name(id=name) if name in CONSTANTS:
            if isinstance(constant := getattr(builder, name), DType):
                return constant.openvino_name
            if not isinstance(constant, list):
                return constant
        case ast.UnaryOp(op=ast.USub()) if isinstance(size := _literal(node.operand), int | float):
            return -size
        case ast.List():
            return list(map(_literal, node.elts))
    raise ValueError
