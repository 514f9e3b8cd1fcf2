"""Generated from unary/erf.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Erf = b.Operation("Erf", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """The error function."""
    b.rule("erf/general")
    return [Erf(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="erf",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="erf", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="erf", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/erf.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "8 9", "output_dtypes": "1:22"}
