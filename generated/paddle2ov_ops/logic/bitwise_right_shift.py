"""Generated from logic/bitwise_right_shift.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import broadcast

BitwiseAnd = b.Operation("BitwiseAnd", 13)
BitwiseRightShift = b.Operation("BitwiseRightShift", 15)


def translate(x: b.Tensor, y: b.Tensor, axis: int, is_arithmetic: bool) -> list[b.Value]:
    """Shifts bits down, bringing in the sign or zeros. A negative distance, or one beyond the
    dtype's width, shifts everything out.
    """
    if is_arithmetic:
        b.rule("bitwise_right_shift/arithmetic")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        width: b.Value = {b.u8: 8, b.i8: 8, b.i16: 16, b.i32: 32, b.i64: 64}[x.dtype]
        distance: b.Value = b.select(right < 0, width, b.min(right, width))
        moved: b.Value = BitwiseRightShift(left, b.min(distance, 31))
        return [moved]

    b.rule("bitwise_right_shift/logical")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    width = {b.u8: 8, b.i8: 8, b.i16: 16, b.i32: 32, b.i64: 64}[x.dtype]
    distance = b.select(right < 0, width, b.min(right, width))
    moved = BitwiseRightShift(left, b.min(distance, 31))
    kept: b.Value = width - b.cast(distance, b.i32)
    mask: b.Value = b.select(kept > 31, -1, BitwiseRightShift(b.INT_MAX, 31 - b.min(kept, 31)))
    fits: b.Value = True if x.dtype != b.i64 else (left >= 0) | (distance == 0) | (distance > 32)
    return [
        b.require(
            fits,
            BitwiseAnd(moved, b.cast(mask, x.dtype)),
            "a negative i64 that is shifted logically does not fit in 32 bits",
        )
    ]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int, is_arithmetic: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bitwise_right_shift",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "is_arithmetic": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bitwise_right_shift",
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
            op="bitwise_right_shift",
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

FILES = ("specs/ops/logic/bitwise_right_shift.yaml", "specs/lib/signatures.yaml")
LINES = {
    "translate": "25 24 1:31 1:32 19 20 21 26 27 1:31 1:32 19 20 21 29 30 31 33",
    "output_dtypes": "1:26",
}
