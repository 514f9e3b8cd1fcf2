"""Generated from math/atan2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, signs


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """The angle of each point, given its height first."""
    b.rule("atan2/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    real_dtype: b.Value = x.dtype if x.dtype in b.FLOATS else b.f64
    return [
        b.cast(
            signs.polar_angle(
                b.cast(left, b.f32), b.cast(broadcast.paired_in_order(right, left), b.f32)
            ),
            real_dtype,
        )
    ]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    real_dtype: b.Value = x.dtype if x.dtype in b.FLOATS else b.f64
    return [real_dtype]


TRANSLATOR = b.Translator(
    op="atan2",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="atan2",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="atan2",
            sources={"x": ("X1",), "y": ("X2",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/atan2.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "19 1:31 1:32 16 20", "output_dtypes": "16 10"}
