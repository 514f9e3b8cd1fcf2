"""Generated from math/elementwise_pow.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, complex_functions


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """Raises each element to the power of its counterpart."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("elementwise_pow/complex")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [complex_functions.complex_exp(complex_functions.complex_log(left) * right)]

    b.rule("elementwise_pow/real")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [left**right]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="elementwise_pow",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="elementwise_pow",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_pow",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/elementwise_pow.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "12 11 1:31 1:32 13 14 1:31 1:32 15", "output_dtypes": "1:26"}
