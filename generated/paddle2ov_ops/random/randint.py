"""Generated from random/randint.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(
    shape: list[b.Value], low: int, high: int, dtype: b.DType, seed: int
) -> list[b.Value]:
    """Draws whole numbers evenly from `low` up to `high`."""
    b.rule("randint/general")
    return [b.cast(random.random_whole(shape, low, high, seed), dtype)]


def output_dtypes(
    shape: list[b.Value], low: int, high: int, dtype: b.DType, seed: int
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="randint",
    parameters={
        "shape": b.Parameter(type="ints", required=False, default=[]),
        "low": b.Parameter(type="int"),
        "high": b.Parameter(type="int"),
        "dtype": b.Parameter(type="dtype", required=False, default=b.i64, only=[b.i32, b.i64]),
        "seed": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="randint",
            sources={
                "shape": ("shape",),
                "low": ("low",),
                "high": ("high",),
                "dtype": ("dtype",),
                "seed": ("seed",),
            },
            results={"out": "0"},
            operands=("shape",),
        ),
        b.Spelling(
            format="legacy",
            op="randint",
            sources={
                "shape": ("ShapeTensor", "ShapeTensorList", "shape"),
                "low": ("low",),
                "high": ("high",),
                "dtype": ("dtype",),
                "seed": ("seed",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/randint.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "13"}
