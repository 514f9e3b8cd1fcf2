"""Generated from random/uniform_inplace.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor, low: float, high: float, seed: int) -> list[b.Value]:
    """Draws evenly from a range, in the shape and dtype of a tensor."""
    b.rule("uniform_inplace/general")
    return [b.cast(random.random_fractions(x.shape, seed) * (high - low) + low, x.dtype)]


def output_dtypes(x: b.Tensor, low: float, high: float, seed: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="uniform_inplace",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "low": b.Parameter(type="float", required=False, default=-1.0),
        "high": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
        "diag_num": b.Parameter(type="int", required=False, default=0, passed=False),
        "diag_step": b.Parameter(type="int", required=False, default=0, passed=False),
        "diag_val": b.Parameter(type="float", required=False, default=1.0, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="uniform_inplace",
            sources={
                "x": ("x",),
                "low": ("min",),
                "high": ("max",),
                "seed": ("seed",),
                "diag_num": ("diag_num",),
                "diag_step": ("diag_step",),
                "diag_val": ("diag_val",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="uniform_random_inplace",
            sources={
                "x": ("X",),
                "low": ("min",),
                "high": ("max",),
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

FILES = ("specs/ops/random/uniform_inplace.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "19 20", "output_dtypes": "1:22"}
