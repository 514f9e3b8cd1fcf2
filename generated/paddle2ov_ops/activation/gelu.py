"""Generated from activation/gelu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Gelu = b.Operation("Gelu", 7)


def translate(x: b.Tensor, approximate: bool) -> list[b.Value]:
    """Weights each value by the normal distribution function, or by its tanh approximation."""
    if approximate:
        b.rule("gelu/approximation")
        return [Gelu(x, approximation_mode="TANH")]

    b.rule("gelu/general")
    return [b.select(x < 10, Gelu(x, approximation_mode="ERF"), (x + x) * 0.5)]


def output_dtypes(x: b.Tensor, approximate: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="gelu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "approximate": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gelu",
            sources={"x": ("x",), "approximate": ("approximate",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="gelu",
            sources={"x": ("X",), "approximate": ("approximate",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/gelu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "12 11 13 14 15", "output_dtypes": "1:22"}
