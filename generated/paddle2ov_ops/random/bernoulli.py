"""Generated from random/bernoulli.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor) -> list[b.Value]:
    """Draws 1 with each probability, and 0 otherwise."""
    b.rule("bernoulli/general")
    return [b.cast(random.random_fractions(x.shape, 0) < b.cast(x, b.f32), x.dtype)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="bernoulli",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bernoulli",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="bernoulli", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/bernoulli.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "7 8", "output_dtypes": "1:22"}
