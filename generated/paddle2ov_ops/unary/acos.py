"""Generated from unary/acos.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Acos = b.Operation("Acos", 1)


def translate(x: b.Value) -> list[b.Value]:
    """The inverse cosine."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("acos/complex")
        return [b.PI / 2 - complex_functions.complex_asin(x)]

    b.rule("acos/real")
    return [Acos(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="acos",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="acos", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="acos", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/acos.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 12", "output_dtypes": "1:8"}
