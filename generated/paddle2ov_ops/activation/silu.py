"""Generated from activation/silu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Swish = b.Operation("Swish", 4)


def translate(x: b.Value) -> list[b.Value]:
    """Multiplies each value by its sigmoid."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("silu/complex")
        return [x * complex_functions.complex_sigmoid(x)]

    b.rule("silu/real")
    return [Swish(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="silu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="silu", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="silu", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/silu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 12", "output_dtypes": "1:8"}
