"""Generated from unary/tan.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Tan = b.Operation("Tan", 1)


def translate(x: b.Value) -> list[b.Value]:
    """The tangent."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("tan/complex")
        return [
            complex_functions.quarter_turn(
                complex_functions.complex_tanh(complex_functions.quarter_turn(x, 1)), -1
            )
        ]

    b.rule("tan/real")
    return [Tan(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="tan",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="tan", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="tan", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/tan.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 12", "output_dtypes": "1:8"}
