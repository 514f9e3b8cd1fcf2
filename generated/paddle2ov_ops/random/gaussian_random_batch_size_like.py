"""Generated from random/gaussian_random_batch_size_like.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

from ..lib import random


def translate(
    input: b.Tensor,
    shape: list[b.Value],
    input_dim_idx: int,
    output_dim_idx: int,
    mean: float,
    std: float,
    seed: int,
    dtype: b.DType,
) -> list[b.Value]:
    """Draws from a normal distribution, in a shape that takes one dimension from a tensor."""
    b.rule("gaussian_random_batch_size_like/general")
    sizes: b.Value = [
        *shape[:output_dim_idx],
        input.shape[input_dim_idx],
        *shape[output_dim_idx + 1 :],
    ]
    return [b.cast(random.random_normal(sizes, mean, std, seed), dtype)]


def output_dtypes(
    input: b.Tensor,
    shape: list[b.Value],
    input_dim_idx: int,
    output_dim_idx: int,
    mean: float,
    std: float,
    seed: int,
    dtype: b.DType,
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="gaussian_random_batch_size_like",
    parameters={
        "input": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "shape": b.Parameter(type="ints"),
        "input_dim_idx": b.Parameter(type="int", required=False, default=0),
        "output_dim_idx": b.Parameter(type="int", required=False, default=0),
        "mean": b.Parameter(type="float", required=False, default=0.0),
        "std": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="gaussian_random_batch_size_like",
            sources={
                "input": ("Input",),
                "shape": ("shape",),
                "input_dim_idx": ("input_dim_idx",),
                "output_dim_idx": ("output_dim_idx",),
                "mean": ("mean",),
                "std": ("std",),
                "seed": ("seed",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
            registered=False,
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/gaussian_random_batch_size_like.yaml",)
LINES = {"translate": "26 23 27", "output_dtypes": "17"}
