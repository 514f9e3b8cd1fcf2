"""Generated from unary/square.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """Multiplies each value by itself."""
    b.rule("square/general")
    return [x * x]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="square",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="square", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="square", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/square.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "10 11", "output_dtypes": "1:10"}
