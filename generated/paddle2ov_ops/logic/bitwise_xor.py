"""Generated from logic/bitwise_xor.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast

BitwiseXor = b.Operation("BitwiseXor", 13)
LogicalXor = b.Operation("LogicalXor", 2)


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """The bits that are set in exactly one of two elements."""
    if x.dtype == b.bool:
        b.rule("bitwise_xor/boolean")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [LogicalXor(left, right)]

    b.rule("bitwise_xor/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [BitwiseXor(left, right)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bitwise_xor",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bitwise_xor",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="bitwise_xor",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/logic/bitwise_xor.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "13 12 1:31 1:32 14 15 1:31 1:32 16", "output_dtypes": "1:26"}
