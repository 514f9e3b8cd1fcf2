"""Generated from shape/shape.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(input: b.Value, wide: bool) -> list[b.Value]:
    """The dimensions of a tensor."""
    b.rule("shape/general")
    return [b.const(input.shape, b.i64 if wide else b.i32)]


def output_dtypes(input: b.Value, wide: bool) -> list[b.DType]:
    return [b.i64 if wide else b.i32]


TRANSLATOR = b.Translator(
    op="shape",
    parameters={
        "input": b.Parameter(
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
            format="pir",
            op="shape",
            sources={"input": ("input",)},
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="pir",
            op="shape64",
            sources={"input": ("input",)},
            results={"out": "0"},
            operands=("input",),
            sets=("wide",),
        ),
        b.Spelling(
            format="legacy", op="shape", sources={"input": ("Input",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("wide",),
)

FILES = ("specs/ops/shape/shape.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "8"}
