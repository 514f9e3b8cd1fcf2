"""Generated from unary/log2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Log = b.Operation("Log", 1)


def translate(x: b.Value) -> list[b.Value]:
    """The logarithm to base 2."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("log2/complex")
        return [complex_functions.complex_log(x) * 1.4426950408889634]

    b.rule("log2/real")
    real: b.Value = b.cast(x, b.f32) if x.dtype in b.INTEGERS else x
    return [Log(real) * 1.4426950408889634]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.f32 if x.dtype in b.INTEGERS else x.dtype]


TRANSLATOR = b.Translator(
    op="log2",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="log2", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="log2", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/log2.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 1:41 12", "output_dtypes": "1:36"}
