"""Generated from math/elementwise_pow.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast
from ..lib import integers


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """Raises each element to the power of its counterpart."""
    if x.dtype in b.FLOATS:
        b.rule("elementwise_pow/real")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [left**right]

    b.rule("elementwise_pow/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [integers.power_by_squaring(left, right)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="elementwise_pow",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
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
