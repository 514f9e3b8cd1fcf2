"""Generated from math/heaviside.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast


def translate(x: b.Tensor, y: b.Tensor, axis: int, swaps: bool) -> list[b.Value]:
    """1 for positive elements, 0 for negative ones and NaN, and the counterpart for zeros."""
    b.rule("heaviside/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    tested: b.Value
    at_zero: b.Value
    tested, at_zero = [right, left] if swaps and x.rank < y.rank else [left, right]
    return [b.select(tested == 0, at_zero, b.cast(tested > 0, x.dtype))]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int, swaps: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="heaviside",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="heaviside",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_heaviside",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            until=(3, 0),
            sets=("swaps",),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_heaviside",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("swaps",),
)

FILES = ("specs/ops/math/heaviside.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "21 1:31 1:32 18 22", "output_dtypes": "1:26"}
