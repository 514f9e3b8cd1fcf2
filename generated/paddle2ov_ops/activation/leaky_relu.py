"""Generated from activation/leaky_relu.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

PRelu = b.Operation("PRelu", 1)


def translate(x: b.Tensor, negative_slope: float) -> list[b.Value]:
    """Multiplies the negative values by a slope."""
    if x.rank == 0:
        b.rule("leaky_relu/scalar")
        return [b.select(x > 0, x, x * negative_slope)]

    b.rule("leaky_relu/general")
    return [PRelu(x, [negative_slope])]


def output_dtypes(x: b.Tensor, negative_slope: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="leaky_relu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "negative_slope": b.Parameter(type="float", required=False, default=0.02),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="leaky_relu",
            sources={"x": ("x",), "negative_slope": ("negative_slope",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="leaky_relu",
            sources={"x": ("X",), "negative_slope": ("alpha",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/leaky_relu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "15 14 16 17 18", "output_dtypes": "1:22"}
