"""Generated from unary/pow.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions, integers


def translate(x: b.Value, y: b.Value) -> list[b.Value]:
    """Raises each value to one power."""
    if b.known(y) and y == 1:
        b.rule("pow/unchanged")
        return [x]

    if x.dtype in [b.c64, b.c128]:
        b.rule("pow/complex")
        size: b.Value = complex_functions.complex_modulus(x) ** y
        turn: b.Value = complex_functions.complex_exp(
            b.complex(b.const(0, x.real.dtype), complex_functions.complex_argument(x) * y)
        )
        return [b.complex(size * turn.real, size * turn.imag)]

    if x.dtype in b.FLOATS:
        b.rule("pow/real")
        return [x**y]

    if b.known(y) and 1 <= y < 5:
        b.rule("pow/small_integer_power")
        return [b.prod(b.times([x], b.int(y)))]

    b.rule("pow/integer")
    return [integers.power_by_squaring(x, b.const(b.int(y), x.dtype))]


def output_dtypes(x: b.Value, y: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="pow",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
        "y": b.Parameter(type="number", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="pow",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="pow",
            sources={"x": ("X",), "y": ("FactorTensor", "factor")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/pow.yaml",)
LINES = {"translate": "18 17 19 21 20 23 24 25 27 26 28 30 29 31 32 33", "output_dtypes": "10"}
