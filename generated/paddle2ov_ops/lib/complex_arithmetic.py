"""Generated from lib/complex_arithmetic.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)


def complex_operand(x: b.Value) -> b.Value:
    """A tensor as a complex one. Legacy files may give an operator one of each."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("complex_operand()/complex")
        return x

    b.rule("complex_operand()/real")
    return b.complex(x, Broadcast(b.const(0, x.dtype), x.shape, mode="numpy"))


def complex_times(a: b.Value, _b: b.Value) -> b.Value:
    """Multiplies complex tensors element by element."""
    b.rule("complex_times()/general")
    return b.complex(a.real * _b.real - a.imag * _b.imag, a.real * _b.imag + a.imag * _b.real)


def complex_over(a: b.Value, _b: b.Value) -> b.Value:
    """Divides complex tensors element by element. The divisor is scaled by its larger part first,
    so that its square neither overflows nor vanishes.
    """
    b.rule("complex_over()/general")
    size: b.Value = b.max(b.abs(_b.real), b.abs(_b.imag))
    conjugate: b.Value = b.complex(_b.real / size, -_b.imag / size)
    numerator: b.Value = complex_times(a, conjugate)
    denominator: b.Value = _b.real * conjugate.real - _b.imag * conjugate.imag
    return b.complex(numerator.real / denominator, numerator.imag / denominator)


FILES = ("specs/lib/complex_arithmetic.yaml",)
LINES = {
    "complex_operand": "9 8 10 11 12",
    "complex_times": "18 19",
    "complex_over": "32 27 28 29 30 33",
}
