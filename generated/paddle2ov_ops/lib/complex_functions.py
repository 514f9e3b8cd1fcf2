"""Generated from lib/complex_functions.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, complex_arithmetic, elementwise, signs

Asinh = b.Operation("Asinh", 4)
Cos = b.Operation("Cos", 1)
Cosh = b.Operation("Cosh", 1)
Log = b.Operation("Log", 1)
Sin = b.Operation("Sin", 1)
Sinh = b.Operation("Sinh", 1)
Sqrt = b.Operation("Sqrt", 1)
Tan = b.Operation("Tan", 1)
Tanh = b.Operation("Tanh", 1)


def complex_modulus(z: b.Value) -> b.Value:
    """The distance from zero, scaled so that the squares neither overflow nor vanish."""
    b.rule("complex_modulus()/general")
    a: b.Value
    _b: b.Value
    a, _b = [b.abs(z.real), b.abs(z.imag)]
    larger: b.Value = b.select(a > _b, a, _b)
    ratio: b.Value = b.select(a == _b, 1, b.select(a > _b, _b, a) / b.max(larger, 1.2e-38))
    return larger * Sqrt(ratio * ratio + 1)


def complex_argument(z: b.Value) -> b.Value:
    """The angle from the positive real axis, from -pi to pi."""
    b.rule("complex_argument()/general")
    return signs.polar_angle(z.imag, z.real)


def complex_exp(z: b.Value) -> b.Value:
    """Raises e to complex powers."""
    b.rule("complex_exp()/general")
    size: b.Value = elementwise.exponential(z.real)
    return b.complex(size * Cos(z.imag), size * Sin(z.imag))


def complex_log(z: b.Value, factor: b.Value) -> b.Value:
    """The principal logarithm, times a real factor."""
    b.rule("complex_log()/general")
    return b.complex(
        arithmetic.scaled(Log(complex_modulus(z)), factor),
        arithmetic.scaled(complex_argument(z), factor),
    )


def complex_sqrt(z: b.Value) -> b.Value:
    """The principal square root. Its smaller part comes by division, which cancels nothing."""
    b.rule("complex_sqrt()/general")
    larger: b.Value = Sqrt((complex_modulus(z) + b.abs(z.real)) * 0.5)
    smaller: b.Value = b.select(larger == 0, 0, b.abs(z.imag) * 0.5 / larger)
    height: b.Value = b.select(z.real < 0, larger, smaller)
    return b.complex(b.select(z.real < 0, smaller, larger), height * signs.sign_factor(z.imag))


def complex_reciprocal(z: b.Value) -> b.Value:
    """Divides 1 by a complex tensor."""
    b.rule("complex_reciprocal()/general")
    return complex_arithmetic.complex_over(
        b.complex(b.const(1, z.real.dtype), b.const(0, z.real.dtype)), z
    )


def complex_sigmoid(z: b.Value) -> b.Value:
    """The logistic function of a complex tensor."""
    b.rule("complex_sigmoid()/general")
    power: b.Value = complex_exp(b.complex(-z.real, -z.imag))
    return complex_reciprocal(b.complex(power.real + 1, power.imag))


def complex_tanh(z: b.Value) -> b.Value:
    """The hyperbolic tangent, from the real tangents of the parts, which do not overflow."""
    b.rule("complex_tanh()/general")
    a: b.Value
    _b: b.Value
    a, _b = [Tanh(z.real), Tan(z.imag)]
    return complex_arithmetic.complex_over(b.complex(a, _b), b.complex(b.const(1, a.dtype), a * _b))


def quarter_turn(z: b.Value, direction: b.Value) -> b.Value:
    """Multiplies by i times a direction of 1 or -1. That leads from the circular functions to the
    hyperbolic.
    """
    b.rule("quarter_turn()/general")
    return b.complex(arithmetic.scaled(z.imag, -direction), arithmetic.scaled(z.real, direction))


def complex_sinh(z: b.Value) -> b.Value:
    """The hyperbolic sine of a complex tensor."""
    b.rule("complex_sinh()/general")
    return b.complex(Sinh(z.real) * Cos(z.imag), Cosh(z.real) * Sin(z.imag))


def complex_cosh(z: b.Value) -> b.Value:
    """The hyperbolic cosine of a complex tensor."""
    b.rule("complex_cosh()/general")
    return b.complex(Cosh(z.real) * Cos(z.imag), Sinh(z.real) * Sin(z.imag))


def complex_asin(z: b.Value) -> b.Value:
    """The principal inverse sine, by Kahan's formula from the roots of 1 - z and 1 + z."""
    b.rule("complex_asin()/general")
    a: b.Value = complex_sqrt(b.complex(1 - z.real, -z.imag))
    _b: b.Value = complex_sqrt(b.complex(1 + z.real, z.imag))
    return b.complex(
        complex_argument(b.complex(a.real * _b.real - a.imag * _b.imag, z.real)),
        Asinh(a.real * _b.imag - a.imag * _b.real),
    )


def complex_atanh(z: b.Value) -> b.Value:
    """The principal inverse hyperbolic tangent, half of log(1 + z) - log(1 - z)."""
    b.rule("complex_atanh()/general")
    above: b.Value = complex_log(b.complex(1 + z.real, z.imag), 0.5)
    below: b.Value = complex_log(b.complex(1 - z.real, -z.imag), 0.5)
    return b.complex(above.real - below.real, above.imag - below.imag)


FILES = ("specs/lib/complex_functions.yaml",)
LINES = {
    "complex_modulus": "12 8 9 10 13",
    "complex_argument": "19 20",
    "complex_exp": "29 27 30",
    "complex_log": "37 39",
    "complex_sqrt": "50 46 47 48 51",
    "complex_reciprocal": "57 58",
    "complex_sigmoid": "66 64 67",
    "complex_tanh": "76 74 77",
    "quarter_turn": "85 86",
    "complex_sinh": "93 94",
    "complex_cosh": "101 102",
    "complex_asin": "112 109 110 114",
    "complex_atanh": "124 121 122 125",
}
