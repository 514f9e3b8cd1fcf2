"""Generated from random/gaussian.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(
    shape: list[b.Value], mean: float, std: float, seed: int, dtype: b.DType
) -> list[b.Value]:
    """Draws from a normal distribution."""
    b.rule("gaussian/general")
    return [b.cast(random.random_normal(shape, mean, std, seed), dtype)]


def output_dtypes(
    shape: list[b.Value], mean: float, std: float, seed: int, dtype: b.DType
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="gaussian",
    parameters={
        "shape": b.Parameter(type="ints", required=False, default=[]),
        "mean": b.Parameter(type="float", required=False, default=0.0),
        "std": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
        "dtype": b.Parameter(
            type="dtype", required=False, default=b.f32, only=[b.f16, b.bf16, b.f32, b.f64]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gaussian",
            sources={
                "shape": ("shape",),
                "mean": ("mean",),
                "std": ("std",),
                "seed": ("seed",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("shape",),
        ),
        b.Spelling(
            format="legacy",
            op="gaussian_random",
            sources={
                "shape": ("ShapeTensor", "ShapeTensorList", "shape"),
                "mean": ("mean",),
                "std": ("std",),
                "seed": ("seed",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/gaussian.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "13"}
