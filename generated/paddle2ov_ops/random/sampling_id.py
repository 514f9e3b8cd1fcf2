"""Generated from random/sampling_id.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random

CumSum = b.Operation("CumSum", 3)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(x: b.Tensor, low: float, high: float, seed: int) -> list[b.Value]:
    """Draws for each row a number between `min` and `max`, and gives the position at which the
    row's running total passes it, or the last.
    """
    b.rule("sampling_id/general")
    goals: b.Value = b.cast(
        random.random_fractions([x.shape[0], 1], seed) * (high - low) + low, x.dtype
    )
    passed: b.Value = CumSum(x, 1) <= goals
    return [ReduceSum(b.cast(passed[:, :-1], b.i64), [1], keep_dims=False)]


def output_dtypes(x: b.Tensor, low: float, high: float, seed: int) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="sampling_id",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "low": b.Parameter(type="float", required=False, default=0.0),
        "high": b.Parameter(type="float", required=False, default=1.0),
        "seed": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="sampling_id",
            sources={"x": ("X",), "low": ("min",), "high": ("max",), "seed": ("seed",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/sampling_id.yaml",)
LINES = {"translate": "26 22 23 27", "output_dtypes": "16"}
