"""Generated from logic/logical_not.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import logic

LogicalNot = b.Operation("LogicalNot", 1)


def translate(x: b.Value) -> list[b.Value]:
    """Where an element is zero."""
    b.rule("logical_not/general")
    return [LogicalNot(logic.truth_of(x))]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="logical_not",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logical_not",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy", op="logical_not", sources={"x": ("X",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/logic/logical_not.yaml",)
LINES = {"translate": "13 14", "output_dtypes": "10"}
