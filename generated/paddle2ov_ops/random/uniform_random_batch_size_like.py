"""Generated from random/uniform_random_batch_size_like.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

from ..lib import random


def translate(
    input: b.Tensor,
    shape: list[b.Value],
    input_dim_idx: int,
    output_dim_idx: int,
    low: float,
    high: float,
    seed: int,
    diag_num: int,
    diag_step: int,
    diag_val: float,
    dtype: b.DType,
) -> list[b.Value]:
    """Draws evenly from a range, in a shape that takes one dimension from a tensor."""
    b.rule("uniform_random_batch_size_like/general")
    sizes: b.Value = [
        *shape[:output_dim_idx],
        input.shape[input_dim_idx],
        *shape[output_dim_idx + 1 :],
    ]
    return [
        b.cast(random.random_between(sizes, low, high, seed, diag_num, diag_step, diag_val), dtype)
    ]


def output_dtypes(
    input: b.Tensor,
    shape: list[b.Value],
    input_dim_idx: int,
    output_dim_idx: int,
    low: float,
    high: float,
    seed: int,
    diag_num: int,
    diag_step: int,
    diag_val: float,
    dtype: b.DType,
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="uniform_random_batch_size_like",
    parameters={
        "input": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "shape": b.Parameter(type="ints"),
        "input_dim_idx": b.Parameter(type="int", required=False, default=0),
        "output_dim_idx": b.Parameter(type="int", required=False, default=0),
        "low": b.Parameter(type="float", required=False, default=-1.0),
        "high": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
        "diag_num": b.Parameter(type="int", required=False, default=0),
        "diag_step": b.Parameter(type="int", required=False, default=0),
        "diag_val": b.Parameter(type="float", required=False, default=1.0),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="uniform_random_batch_size_like",
            sources={
                "input": ("input",),
                "shape": ("shape",),
                "input_dim_idx": ("input_dim_idx",),
                "output_dim_idx": ("output_dim_idx",),
                "low": ("min",),
                "high": ("max",),
                "seed": ("seed",),
                "diag_num": ("diag_num",),
                "diag_step": ("diag_step",),
                "diag_val": ("diag_val",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="uniform_random_batch_size_like",
            sources={
                "input": ("Input",),
                "shape": ("shape",),
                "input_dim_idx": ("input_dim_idx",),
                "output_dim_idx": ("output_dim_idx",),
                "low": ("min",),
                "high": ("max",),
                "seed": ("seed",),
                "diag_num": ("diag_num",),
                "diag_step": ("diag_step",),
                "diag_val": ("diag_val",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/uniform_random_batch_size_like.yaml",)
LINES = {"translate": "29 26 30", "output_dtypes": "19"}
