"""Generated from unary/sqrt.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Sqrt = b.Operation("Sqrt", 1)


def translate(x: b.Value) -> list[b.Value]:
    """The square root."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("sqrt/complex")
        return [complex_functions.complex_sqrt(x)]

    b.rule("sqrt/real")
    return [Sqrt(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="sqrt",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="sqrt", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="sqrt", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/sqrt.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "11 10 12 13 14", "output_dtypes": "1:8"}
