"""Generated from random/randperm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random

TopK = b.Operation("TopK", 11)


def translate(n: int, dtype: b.DType, seed: int) -> list[b.Value]:
    """The numbers from 0 up to n in a random order."""
    b.rule("randperm/general")
    order: b.Value
    _, order = TopK(
        random.random_fractions([n], seed),
        n,
        axis=0,
        mode="max",
        sort="value",
        index_element_type=b.i64,
        stable=False,
    )
    return [b.cast(order, dtype)]


def output_dtypes(n: int, dtype: b.DType, seed: int) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="randperm",
    parameters={
        "n": b.Parameter(type="int"),
        "dtype": b.Parameter(
            type="dtype", required=False, default=b.i64, only=[b.i32, b.i64, b.f32, b.f64]
        ),
        "seed": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="randperm",
            sources={"n": ("n",), "dtype": ("dtype",), "seed": ("seed",)},
            results={"out": "0"},
            operands=(),
        ),
        b.Spelling(
            format="legacy",
            op="randperm",
            sources={"n": ("n",), "dtype": ("dtype",), "seed": ("seed",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/randperm.yaml",)
LINES = {"translate": "18 21 23", "output_dtypes": "11"}
