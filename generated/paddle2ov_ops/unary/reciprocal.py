"""Generated from unary/reciprocal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions


def translate(x: b.Value) -> list[b.Value]:
    """One over each value."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("reciprocal/complex")
        return [complex_functions.complex_reciprocal(x)]

    b.rule("reciprocal/real")
    return [1 / x]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="reciprocal",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="reciprocal",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="reciprocal", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/reciprocal.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 7 9 10 11", "output_dtypes": "1:8"}
