"""Generated from unary/trunc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elementwise


def translate(x: b.Tensor) -> list[b.Value]:
    """Rounds toward zero."""
    if x.dtype in b.INTEGERS:
        b.rule("trunc/whole")
        return [x]

    b.rule("trunc/real")
    return [elementwise.toward_zero(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="trunc",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(format="legacy", op="trunc", sources={"x": ("X",)}, results={"out": "Out"}),
        b.Spelling(
            format="pir",
            op="trunc",
            sources={"x": ("input",)},
            results={"out": "0"},
            operands=("input",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/trunc.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "14 13 15 16 17", "output_dtypes": "1:10"}
