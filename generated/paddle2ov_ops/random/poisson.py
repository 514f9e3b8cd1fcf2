"""Generated from random/poisson.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor) -> list[b.Value]:
    """Draws a count from Poisson's distribution for each mean."""
    b.rule("poisson/general")
    mean: b.Value = b.cast(x, b.f32)
    return [b.cast(random.random_counts(mean, mean, 0), x.dtype)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="poisson",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="poisson", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="poisson", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/poisson.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "10 7 11", "output_dtypes": "1:10"}
