"""Generated from math/trunc_divide.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, broadcast, elementwise


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """Divides element by element and rounds each quotient toward zero."""
    if x.dtype in b.FLOATS:
        b.rule("trunc_divide/real")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [
            b.cast(
                elementwise.toward_zero(b.true_quotient(b.cast(left, b.f32), b.cast(right, b.f32))),
                x.dtype,
            )
        ]

    b.rule("trunc_divide/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [arithmetic.truncated_quotient(left, right)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="trunc_divide",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="trunc_divide",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="trunc_divide",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/trunc_divide.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "15 14 1:31 1:32 16 17 1:31 1:32 18", "output_dtypes": "1:26"}
