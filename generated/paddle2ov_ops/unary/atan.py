"""Generated from unary/atan.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Atan = b.Operation("Atan", 1)


def translate(x: b.Value) -> list[b.Value]:
    """The inverse tangent."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("atan/complex")
        return [
            complex_functions.quarter_turn(
                complex_functions.complex_atanh(complex_functions.quarter_turn(x, 1)), -1
            )
        ]

    b.rule("atan/real")
    return [Atan(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="atan",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="atan", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="atan", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/atan.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 12", "output_dtypes": "1:8"}
