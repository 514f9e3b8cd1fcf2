"""Generated from math/fmin.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """The smaller of each two elements, where a NaN loses to any number."""
    if x.dtype in b.FLOATS:
        b.rule("fmin/real")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [b.select((left < right) | (right != right), left, right)]

    b.rule("fmin/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [b.min(left, right)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fmin",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fmin",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_fmin",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/fmin.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "15 14 1:31 1:32 16 17 1:31 1:32 18", "output_dtypes": "1:26"}
