"""What the builder makes of the language's operators and primitives."""

from __future__ import annotations

import ast

from paddle2ov.builder.arithmetic import OPERATORS

SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
MIRRORS = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
# The operation that each stands for.
MEANINGS = {symbol: operation.name for symbol, operation in OPERATORS.items()} | {
    "abs": "Abs",
    "cast": "Convert",
    "const": "Convert",
    "max": "Maximum",
    "min": "Minimum",
    "prod": "Multiply",
    "select": "Select",
    "sum": "Add",
    "true_quotient": "Divide",
}


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


# What they need besides.
ON_ANY = {"true_quotient": _set("Abs Add Convert Less Multiply Select Subtract")}
ON_REALS = {"//": _set("Floor")}
ON_COMPLEX = {
    **dict.fromkeys(("+", "cast", "select", "sum"), _set("Broadcast")),
    "-": _set("Broadcast Multiply"),
    **dict.fromkeys(("*", "prod"), _set("Add Subtract")),
    "/": _set("Abs Add Maximum Multiply Subtract"),
    "abs": _set("Add Divide Equal Greater Maximum Multiply Select Sqrt"),
}
ON_NUMBERS = {"/": _set("Add Equal Floor Multiply Select"), "//": _set("Floor")}

_PACKING = _set("Concat Convert Gather Unsqueeze")  # of numbers into an operation's input
OF_SHAPES = _PACKING | {"ShapeOf"}
OF_CHECKS = _set("Convert LogicalAnd Multiply ReduceLogicalAnd Reshape Slice")
OF_FED_NUMBERS = OF_SHAPES | OF_CHECKS | {"Equal"}  # whose count may need a check
OF_CONDITIONS = OF_FED_NUMBERS | {"Greater", "NotEqual"}
