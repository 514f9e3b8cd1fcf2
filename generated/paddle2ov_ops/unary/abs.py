"""Generated from unary/abs.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """The distance from zero, which is real for complex values too."""
    b.rule("abs/general")
    return [b.abs(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.real.dtype if x.dtype in [b.c64, b.c128] else x.dtype]


TRANSLATOR = b.Translator(
    op="abs",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="abs", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="abs", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/abs.yaml",)
LINES = {"translate": "12 13", "output_dtypes": "9"}
