"""Generated from logic/bitwise_or.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast

BitwiseOr = b.Operation("BitwiseOr", 13)
LogicalOr = b.Operation("LogicalOr", 1)


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """The bits that are set in either element."""
    if x.dtype == b.bool:
        b.rule("bitwise_or/boolean")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [LogicalOr(left, right)]

    b.rule("bitwise_or/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [BitwiseOr(left, right)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bitwise_or",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bitwise_or",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="bitwise_or",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/logic/bitwise_or.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "13 12 1:31 1:32 14 15 1:31 1:32 16", "output_dtypes": "1:26"}
