"""Generated from random/uniform.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(
    shape: list[b.Value],
    low: b.Value,
    high: b.Value,
    dtype: b.DType,
    seed: int,
    diag_num: int,
    diag_step: int,
    diag_val: float,
) -> list[b.Value]:
    """Draws evenly from a range."""
    b.rule("uniform/general")
    return [
        b.cast(random.random_between(shape, low, high, seed, diag_num, diag_step, diag_val), dtype)
    ]


def output_dtypes(
    shape: list[b.Value],
    low: b.Value,
    high: b.Value,
    dtype: b.DType,
    seed: int,
    diag_num: int,
    diag_step: int,
    diag_val: float,
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="uniform",
    parameters={
        "shape": b.Parameter(type="ints", required=False, default=[]),
        "low": b.Parameter(type="float", required=False, default=-1.0),
        "high": b.Parameter(type="float", required=False, default=1.0),
        "dtype": b.Parameter(
            type="dtype", required=False, default=b.f32, only=[b.f16, b.bf16, b.f32, b.f64]
        ),
        "seed": b.Parameter(type="int", required=False, default=0),
        "diag_num": b.Parameter(type="int", required=False, default=0),
        "diag_step": b.Parameter(type="int", required=False, default=0),
        "diag_val": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="uniform",
            sources={
                "shape": ("shape",),
                "low": ("min",),
                "high": ("max",),
                "dtype": ("dtype",),
                "seed": ("seed",),
                "diag_num": ("diag_num",),
                "diag_step": ("diag_step",),
                "diag_val": ("diag_val",),
            },
            results={"out": "0"},
            operands=("shape", "min", "max"),
        ),
        b.Spelling(
            format="legacy",
            op="uniform_random",
            sources={
                "shape": ("ShapeTensor", "ShapeTensorList", "shape"),
                "low": ("min",),
                "high": ("max",),
                "dtype": ("dtype",),
                "seed": ("seed",),
                "diag_num": ("diag_num",),
                "diag_step": ("diag_step",),
                "diag_val": ("diag_val",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/uniform.yaml",)
LINES = {"translate": "28 29", "output_dtypes": "16"}
