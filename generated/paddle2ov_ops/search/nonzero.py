"""Generated from search/nonzero.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import logic

NonZero = b.Operation("NonZero", 3)
Transpose = b.Operation("Transpose", 1)


def translate(condition: b.Value) -> list[b.Value]:
    """The coordinates of the elements that are not zero, one row for each."""
    b.rule("nonzero/general")
    marks: b.Value = logic.truth_of(condition) if condition.dtype in [b.c64, b.c128] else condition
    return [Transpose(NonZero(marks, output_type=b.i64), [1, 0])]


def output_dtypes(condition: b.Value) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="nonzero",
    parameters={
        "condition": b.Parameter(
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
            op="nonzero",
            sources={"condition": ("condition",)},
            results={"out": "0"},
            operands=("condition",),
        ),
        b.Spelling(
            format="legacy",
            op="where_index",
            sources={"condition": ("Condition",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/nonzero.yaml",)
LINES = {"translate": "19 16 20", "output_dtypes": "9"}
