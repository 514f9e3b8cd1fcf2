"""Generated from unary/sinh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Sinh = b.Operation("Sinh", 1)


def translate(x: b.Value) -> list[b.Value]:
    """The hyperbolic sine."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("sinh/complex")
        return [complex_functions.complex_sinh(x)]

    b.rule("sinh/real")
    return [Sinh(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="sinh",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="sinh", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="sinh", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/sinh.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 12", "output_dtypes": "1:8"}
