"""Generated from logic/is_empty.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction


def translate(x: b.Value, _recorded_out: b.Recorded) -> list[b.Value]:
    """Whether a tensor has no elements."""
    b.rule("is_empty/general")
    return [reduction.as_recorded(b.const(x.size == 0, b.bool), b.recorded_rank(_recorded_out))]


def output_dtypes(x: b.Value, _recorded_out: b.Recorded) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="is_empty",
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
            op="is_empty",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="is_empty", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/logic/is_empty.yaml",)
LINES = {"translate": "12 13", "output_dtypes": "9"}
