"""Generated from unary/acosh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Acosh = b.Operation("Acosh", 4)


def translate(x: b.Value) -> list[b.Value]:
    """The inverse hyperbolic cosine."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("acosh/complex")
        sine: b.Value = complex_functions.complex_asin(x)
        angle: b.Value = b.PI / 2 - sine.real
        return [b.complex(b.abs(sine.imag), b.select(x.imag < 0, -angle, angle))]

    b.rule("acosh/real")
    return [Acosh(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="acosh",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="acosh", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="acosh", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/acosh.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 11 12 13 14 15", "output_dtypes": "1:8"}
