"""Generated from shape/numel.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value, _recorded_out: b.Recorded) -> list[b.Value]:
    """How many elements a tensor has."""
    if b.recorded_rank(_recorded_out) == 1:
        b.rule("numel/one_element")
        return [b.const([x.size], b.i64)]

    b.rule("numel/general")
    return [b.const(x.size, b.i64)]


def output_dtypes(x: b.Value, _recorded_out: b.Recorded) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="numel",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.f32,
                b.f64,
                b.i32,
                b.i64,
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.f16,
                b.bf16,
                b.c64,
                b.c128,
            ),
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="numel", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="size", sources={"x": ("Input",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/shape/numel.yaml",)
LINES = {"translate": "17 16 18 19 20", "output_dtypes": "8"}
