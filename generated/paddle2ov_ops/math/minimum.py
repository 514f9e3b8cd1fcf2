"""Generated from math/minimum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast

Minimum = b.Operation("Minimum", 1)


def translate(x: b.Tensor, y: b.Tensor, axis: int, spreads_nan: bool) -> list[b.Value]:
    """The smaller of each two elements."""
    if spreads_nan and x.dtype in b.FLOATS:
        b.rule("minimum/nan_spreads")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [b.select(left != left, left, Minimum(left, right))]

    b.rule("minimum/general")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [Minimum(left, right)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int, spreads_nan: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="minimum",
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
            op="minimum",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
            until=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="minimum",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
            since=(3, 1),
            sets=("spreads_nan",),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_min",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            until=(3, 1),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_min",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            since=(3, 1),
            sets=("spreads_nan",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("spreads_nan",),
)

FILES = ("specs/ops/math/minimum.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "22 21 1:31 1:32 23 24 1:31 1:32 25", "output_dtypes": "1:26"}
