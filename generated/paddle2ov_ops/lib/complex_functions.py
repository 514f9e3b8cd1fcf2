"""Generated from lib/complex_functions.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import signs

Asinh = b.Operation("Asinh", 4)
Cos = b.Operation("Cos", 1)
Cosh = b.Operation("Cosh", 1)
Exp = b.Operation("Exp", 1)
Log = b.Operation("Log", 1)
Sin = b.Operation("Sin", 1)
Sinh = b.Operation("Sinh", 1)
Sqrt = b.Operation("Sqrt", 1)
Tan = b.Operation("Tan", 1)
Tanh = b.Operation("Tanh", 1)


def complex_exp(z: b.Value) -> b.Value:
    """Raises e to complex powers."""
    b.rule("complex_exp()/general")
    return b.complex(Cos(z.imag), Sin(z.imag)) * Exp(z.real)


def complex_log(z: b.Value) -> b.Value:
    """The principal logarithm."""
    b.rule("complex_log()/general")
    return b.complex(Log(b.abs(z)), signs.polar_angle(z.imag, z.real))


def complex_sqrt(z: b.Value) -> b.Value:
    """The principal square root. Its smaller part comes by division, which cancels nothing."""
    b.rule("complex_sqrt()/general")
    larger: b.Value = Sqrt((b.abs(z) + b.abs(z.real)) * 0.5)
    smaller: b.Value = b.select(larger == 0, 0, b.abs(z.imag) * 0.5 / larger)
    height: b.Value = b.select(z.real < 0, larger, smaller)
    return b.complex(b.select(z.real < 0, smaller, larger), height * signs.sign_factor(z.imag))


def complex_sigmoid(z: b.Value) -> b.Value:
    """The logistic function of a complex tensor."""
    b.rule("complex_sigmoid()/general")
    return 1 / (complex_exp(-z) + 1)


def complex_tanh(z: b.Value) -> b.Value:
    """The hyperbolic tangent, from the real tangents of the parts, which do not overflow."""
    b.rule("complex_tanh()/general")
    a: b.Value
    _b: b.Value
    a, _b = [Tanh(z.real), Tan(z.imag)]
    return b.complex(a, _b) / b.complex(b.const(1, a.dtype), a * _b)


def quarter_turn(z: b.Value, direction: b.Value) -> b.Value:
    """Multiplies by i times a direction of 1 or -1. That leads from the circular functions to the
    hyperbolic.
    """
    b.rule("quarter_turn()/general")
    return b.complex(z.imag * -direction, z.real * direction)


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
    a: b.Value = complex_sqrt(1 - z)
    _b: b.Value = complex_sqrt(1 + z)
    return b.complex(
        signs.polar_angle(z.real, a.real * _b.real - a.imag * _b.imag),
        Asinh(a.real * _b.imag - a.imag * _b.real),
    )


def complex_atanh(z: b.Value) -> b.Value:
    """The principal inverse hyperbolic tangent."""
    b.rule("complex_atanh()/general")
    return (complex_log(1 + z) - complex_log(1 - z)) * 0.5


FILES = ("specs/lib/complex_functions.yaml",)
LINES = {
    "complex_exp": "8 9",
    "complex_log": "16 17",
    "complex_sqrt": "28 24 25 26 29",
    "complex_sigmoid": "35 36",
    "complex_tanh": "45 43 46",
    "quarter_turn": "54 55",
    "complex_sinh": "62 63",
    "complex_cosh": "70 71",
    "complex_asin": "81 78 79 83",
    "complex_atanh": "90 91",
}
