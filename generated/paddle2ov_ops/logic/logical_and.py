"""Generated from logic/logical_and.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, logic


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """Where both elements are other than zero."""
    b.rule("logical_and/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    return [logic.truth_of(left) & logic.truth_of(right)]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="logical_and",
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
        "y": b.Parameter(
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
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logical_and",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="logical_and",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/logic/logical_and.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "13 1:31 1:32 14", "output_dtypes": "10"}
