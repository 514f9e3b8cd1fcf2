"""Generated from random/gaussian_inplace.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor, mean: float, std: float, seed: int) -> list[b.Value]:
    """Draws from a normal distribution, in the shape and dtype of a tensor."""
    b.rule("gaussian_inplace/general")
    return [b.cast(random.random_normal(x.shape, mean, std, seed), x.dtype)]


def output_dtypes(x: b.Tensor, mean: float, std: float, seed: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="gaussian_inplace",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "mean": b.Parameter(type="float", required=False, default=0.0),
        "std": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gaussian_inplace",
            sources={"x": ("x",), "mean": ("mean",), "std": ("std",), "seed": ("seed",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="gaussian_inplace",
            sources={"x": ("x",), "mean": ("mean",), "std": ("std",), "seed": ("seed",)},
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/gaussian_inplace.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "15 16", "output_dtypes": "1:22"}
