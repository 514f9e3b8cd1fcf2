"""Arithmetic and moves on complex tensors, in terms of their real parts."""

from __future__ import annotations

from collections.abc import Callable

from paddle2ov import builder as b
from paddle2ov.builder.tensor import Complex, Value

# The operations that act on each part by itself, and which of their inputs are data.
_MOVES = ("Broadcast", "Gather", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze")
_DATA = {
    **dict.fromkeys((*_MOVES, "ReduceSum"), (0,)),
    "Pad": (0, 3),
    "Select": (1, 2),
    "SliceScatter": (0, 1),
}
_LEAST_NORMAL = 1.2e-38


def partwise(name: str, apply: Callable[..., Value], arguments: tuple[Value, ...]) -> Complex:
    """Apply an operation to each part. A number among its data is real."""
    if name not in _DATA:
        raise b.Refusal(f"OpenVINO's {name} takes no complex tensor")
    imaginary = [_imag(item) if i in _DATA[name] else item for i, item in enumerate(arguments)]
    return Complex(apply(*map(_real, arguments)), apply(*imaginary))


def _real(value: Value) -> Value:
    return value.real if type(value) is Complex else value


def _imag(value: Value) -> Value:
    if type(value) is Complex:
        return value.imag
    if type(value) is b.Tensor:
        return b.Operation("Broadcast", 3)(b.const(0, value.dtype), value.shape)
    return 0.0


def as_complex(value: Value, dtype: b.DType) -> Complex:
    part = b.f32 if dtype is b.c64 else b.f64
    real = b.cast(_real(value), part)
    return Complex(real, b.cast(_imag(value if type(value) is Complex else real), part))


def combine(symbol: str, left: Value, right: Value) -> Value:
    """Apply `+`, `-`, `*` or `/`. A real factor or divisor scales both parts."""
    if symbol == "+":
        return Complex(_real(left) + _real(right), _imag(left) + _imag(right))
    if symbol == "-":
        is_number = type(left) not in (Complex, b.Tensor)  # then a zero too changes its sign
        imag = -right.imag if is_number else _imag(left) - _imag(right)
        return Complex(_real(left) - _real(right), imag)
    return _product(left, right) if symbol == "*" else _quotient(left, right)


def _product(x: Value, y: Value) -> Complex:
    if type(x) is not Complex:
        x, y = y, x
    if type(y) is not Complex:
        return Complex(x.real * y, x.imag * y)
    return Complex(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real)


def _quotient(x: Value, y: Value) -> Complex:
    """The divisor is scaled by its larger part, so that its square stays in range."""
    if type(y) is not Complex:
        return Complex(x.real / y, x.imag / y)
    size = b.max(b.abs(y.real), b.abs(y.imag))
    conjugate = Complex(y.real / size, -y.imag / size)
    return _quotient(_product(x, conjugate), y.real * conjugate.real - y.imag * conjugate.imag)


def modulus(z: Complex) -> Value:
    """It is scaled so that the squares neither overflow nor vanish."""
    x, y = b.abs(z.real), b.abs(z.imag)
    larger, smaller = b.select(x > y, x, y), b.select(x > y, y, x)
    ratio = b.select(x == y, 1, smaller / b.max(larger, _LEAST_NORMAL))
    return larger * b.Operation("Sqrt", 1)(ratio * ratio + 1)
