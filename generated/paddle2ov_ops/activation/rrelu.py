"""Generated from activation/rrelu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor, lower: float, upper: float, is_test: bool) -> list[b.Value]:
    """A leaky ReLU whose slopes are random in training mode, and their mean at inference."""
    if is_test:
        b.rule("rrelu/mean_slope")
        return [b.select(x < 0, x * ((lower + upper) / 2), x)]

    b.rule("rrelu/training")
    slopes: b.Value = b.cast(random.random_fractions(x.shape, 0) * (upper - lower) + lower, x.dtype)
    return [b.select(x < 0, x * slopes, x)]


def output_dtypes(x: b.Tensor, lower: float, upper: float, is_test: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="rrelu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "lower": b.Parameter(type="float", required=False, default=0.125),
        "upper": b.Parameter(type="float", required=False, default=0.3333333333333333),
        "is_test": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="rrelu",
            sources={
                "x": ("x",),
                "lower": ("lower",),
                "upper": ("upper",),
                "is_test": ("is_test",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="rrelu",
            sources={
                "x": ("X",),
                "lower": ("lower",),
                "upper": ("upper",),
                "is_test": ("is_test",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/rrelu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "13 12 14 15 17 18", "output_dtypes": "1:22"}
