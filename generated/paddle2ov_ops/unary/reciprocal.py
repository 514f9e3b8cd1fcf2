"""Generated from unary/reciprocal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """One over each value."""
    b.rule("reciprocal/general")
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
LINES = {"translate": "7 8", "output_dtypes": "1:8"}
