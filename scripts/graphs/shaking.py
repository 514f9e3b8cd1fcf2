"""A twin of a graph in which every rounding falls at random, to see what rounding alone can do."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

from paddle2ov.testing.oracle import paddle
from scripts.graphs.language import Script, dtype_of

_ULPS = 2
# These give the same bits everywhere, as do Python's operators and the methods that graphs use.
_EXACT = {
    *("abs", "arange", "assign", "cast", "ceil", "clip", "concat", "dropout", "embedding"),
    *("expand", "eye", "flip", "floor", "full", "full_like", "gather", "index_select", "max"),
    *("maximum", "min", "minimum", "nonzero", "pad", "pixel_shuffle", "relu", "relu6", "roll"),
    *("round", "setitem", "shape", "sign", "split", "squeeze", "stack", "take_along_axis"),
    *("tile", "tril", "triu", "where", "zeros_like", "argmax", "argmin", "max_pool2d"),
}
_SUMMING = {
    *("avg_pool1d", "avg_pool2d", "adaptive_avg_pool2d", "conv1d", "conv2d", "conv2d_transpose"),
    *("cumsum", "einsum", "linear", "matmul", "mean", "sum"),
}


class ShakenScript(Script):
    """Drawn reals, and the operands and results of inexact functions, move by a few ulps."""

    def __init__(self, text: str, with_specs: bool = True) -> None:
        super().__init__(text)
        for name in ("paddle", "F", "legacy_op", *["spec"] * with_specs):
            self.names[name] = _shaking(name, self.names[name])

    def tensor(self, *arguments: Any, **how: Any) -> Any:
        return _if_drawn(super().tensor(*arguments, **how), how)

    def weight(self, *arguments: Any, **how: Any) -> Any:
        return _if_drawn(super().weight(*arguments, **how), how)


def _if_drawn(tensor: Any, how: dict[str, Any]) -> Any:
    exact = how.keys() & {"values", "fill", "whole", "runs"}
    return tensor if exact else _shaken(tensor, 0.0)


class _Module:
    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return _shaking(name, getattr(self._module, name))


def _shaking(name: str, member: Any) -> Any:
    if isinstance(member, ModuleType):
        return _Module(member)
    if name in _EXACT:
        return member
    return _inexact(_open_on_overflow(member) if name in _SUMMING else member)


def _open_on_overflow(function: Callable[..., Any]) -> Callable[..., Any]:
    """Give NaN where finite terms overflow in some order of summing, which Paddle does not fix."""

    def call(*arguments: Any, **named: Any) -> Any:
        result = function(*arguments, **named)
        if dtype_of(result) != "float32":
            return result
        worst = function(*map(_finite_sizes, arguments), **named)
        return result + (worst - worst)

    return call


def _finite_sizes(value: Any) -> Any:
    if dtype_of(value) != "float32":
        return value
    return paddle.where(paddle.isfinite(value), value.abs(), paddle.zeros_like(value))


def _inexact(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **named: Any) -> Any:
        operands = {key: _shaken(value, 0.0) for key, value in named.items()}
        # Approximations such as erf's are exact to an ulp of 1, not of a result near 0.
        return _shaken(function(*_shaken(list(arguments), 0.0), **operands), 1.0)

    return call


def _shaken(value: Any, floor: float) -> Any:
    """Move each element up or down by up to `_ULPS` of f32's ulps of its size plus `floor`."""
    if isinstance(value, list):
        return [_shaken(item, floor) for item in value]
    dtype = dtype_of(value)
    if dtype not in ("float32", "float64"):
        return value
    step = _ULPS * float(np.finfo(np.float32).eps)
    moved = value * (1 + _shares_like(value) * step)
    return moved + _shares_like(value) * (step * floor) if floor else moved


def _shares_like(value: Any) -> Any:
    """Draw -1, -1/2, 1/2 or 1: with two outcomes, a sine of both may happen to be the same.

    Unlike `uniform`, this keeps what is known of a dynamic shape.
    """
    sign, size = (paddle.bernoulli(paddle.full_like(value, 0.5)) for _ in range(2))
    return (sign - 0.5) * (size + 1)
