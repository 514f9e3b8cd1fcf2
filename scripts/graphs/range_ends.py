"""A twin of a graph that takes the other way at the ends of f32's range, where kernels differ."""

from __future__ import annotations

import ast
import operator
from types import SimpleNamespace
from typing import Any

import numpy as np

from paddle2ov.testing.oracle import F, paddle
from scripts.graphs.language import Script, dtype_of


class RangeScript(Script):
    """An exponential below the normal range is 0. Paddle's `exp(-inf)` is that or 3e-39.

    A product does not overflow inside `hardswish`, or before a sum, as in a fused multiply-add.
    A softmax of +inf is NaN. Paddle 2 gives that or equal shares, by the length of the row.
    """

    def __init__(self, text: str) -> None:
        super().__init__(ast.unparse(_AsCalls().visit(ast.parse(text))))
        self._factors: dict[int, tuple[Any, Any, Any]] = {}  # with the product, to keep its id
        self.names["paddle"] = SimpleNamespace(**{**vars(paddle), "exp": _flushed_exp})
        others = {"hardswish": _unscaled_hardswish, "softmax": _undefined_softmax}
        self.names["F"] = SimpleNamespace(**{**vars(F), **others})
        self.names |= {"Mult": self._product, "Add": self._sum, "Sub": self._difference}

    def _product(self, left: Any, right: Any) -> Any:
        if dtype_of(product := left * right) == "float32":
            self._factors[id(product)] = product, left, right
        return product

    def _sum(self, left: Any, right: Any, combine: Any = operator.add) -> Any:
        result = combine(left, right)
        if dtype_of(result) != "float32" or not self._factors.keys() & {id(left), id(right)}:
            return result
        fused = combine(self._unrounded(left), self._unrounded(right)).astype("float32")
        return paddle.where(paddle.isinf(result), fused, result)

    def _difference(self, left: Any, right: Any) -> Any:
        return self._sum(left, right, operator.sub)

    def _unrounded(self, term: Any) -> Any:
        _, left, right = self._factors.get(id(term), (term, term, 1.0))
        return _wide(left) * _wide(right)


class _AsCalls(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Add | ast.Mult | ast.Sub):
            return node
        return ast.Call(ast.Name(type(node.op).__name__), [node.left, node.right], [])


def _wide(value: Any) -> Any:
    return value.astype("float64") if dtype_of(value) else value


def _flushed_exp(x: Any) -> Any:
    result = paddle.exp(x)
    if dtype_of(result) != "float32":
        return result
    return result * (result >= float(np.finfo(np.float32).tiny)).astype("float32")


def _unscaled_hardswish(x: Any) -> Any:
    """Paddle multiplies by 6 before it divides by 6."""
    return paddle.where(paddle.isinf(result := F.hardswish(x)), x, result)


def _undefined_softmax(x: Any, axis: int = -1) -> Any:
    peak = F.relu(x).max(axis, keepdim=True)
    return F.softmax(x, axis) + (peak - peak)
