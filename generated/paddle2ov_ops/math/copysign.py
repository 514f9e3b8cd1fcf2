"""Generated from math/copysign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, signs


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """The magnitude of each element with the sign of its counterpart."""
    if x.dtype in b.FLOATS:
        b.rule("copysign/real")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [b.abs(left) * signs.sign_factor(right)]

    b.rule("copysign/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [b.select(right < 0, -b.abs(left), b.abs(left))]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="copysign",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="copysign",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="copysign",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/copysign.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "11 10 1:31 1:32 12 13 1:31 1:32 14", "output_dtypes": "1:26"}
