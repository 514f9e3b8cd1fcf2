"""Generated from logic/bitwise_not.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

BitwiseNot = b.Operation("BitwiseNot", 13)
LogicalNot = b.Operation("LogicalNot", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """Inverts every bit."""
    if x.dtype == b.bool:
        b.rule("bitwise_not/boolean")
        return [LogicalNot(x)]

    b.rule("bitwise_not/integer")
    return [BitwiseNot(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bitwise_not",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bitwise_not",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy", op="bitwise_not", sources={"x": ("X",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/logic/bitwise_not.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "12 11 13 14 15", "output_dtypes": "1:10"}
