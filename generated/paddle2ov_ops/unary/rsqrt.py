"""Generated from unary/rsqrt.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Sqrt = b.Operation("Sqrt", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """One over the square root."""
    b.rule("rsqrt/general")
    return [Sqrt(x) ** (-1)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="rsqrt",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="rsqrt", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="rsqrt", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/rsqrt.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 9", "output_dtypes": "1:22"}
