"""Generated from random/random.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor, low: int, high: int) -> list[b.Value]:
    """Draws whole numbers evenly from a range, in the shape and dtype of a tensor."""
    b.rule("random/general")
    return [b.cast(random.random_whole(x.shape, low, high, 0), x.dtype)]


def output_dtypes(x: b.Tensor, low: int, high: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="random",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "low": b.Parameter(type="int"),
        "high": b.Parameter(type="int"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="random",
            sources={"x": ("x",), "low": ("from",), "high": ("to",)},
            results={"out": "0"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/random.yaml",)
LINES = {"translate": "18 19", "output_dtypes": "12"}
