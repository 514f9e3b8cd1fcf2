"""Generated from logic/bitwise_left_shift.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import broadcast

BitwiseLeftShift = b.Operation("BitwiseLeftShift", 15)


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """Shifts bits up. A negative distance, or one beyond the dtype's width, gives 0."""
    if x.dtype == b.i64:
        b.rule("bitwise_left_shift/long")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        distance: b.Value = b.min(b.max(right, 0), 31)
        kept: b.Value = b.select((right < 0) | (right > 63), 0, left)
        return [BitwiseLeftShift(BitwiseLeftShift(kept, distance), b.cast(right > 31, b.i64))]

    b.rule("bitwise_left_shift/general")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    distance = b.min(b.max(right, 0), 31)
    return [b.select(distance == right, BitwiseLeftShift(left, distance), 0)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bitwise_left_shift",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "is_arithmetic": b.Parameter(type="bool", required=False, default=True, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bitwise_left_shift",
            sources={
                "x": ("x",),
                "y": ("y",),
                "axis": ("axis",),
                "is_arithmetic": ("is_arithmetic",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="bitwise_left_shift",
            sources={
                "x": ("x",),
                "y": ("y",),
                "axis": ("axis",),
                "is_arithmetic": ("is_arithmetic",),
            },
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/logic/bitwise_left_shift.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "21 20 1:31 1:32 17 23 24 25 1:31 1:32 17 26", "output_dtypes": "1:26"}
