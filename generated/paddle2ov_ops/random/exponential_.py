"""Generated from random/exponential_.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import random


def translate(x: b.Tensor, lam: float) -> list[b.Value]:
    """Draws from an exponential distribution, in the shape and dtype of a tensor."""
    b.rule("exponential_/general")
    return [b.cast(random.random_exponential(x.shape) * (1 / lam), x.dtype)]


def output_dtypes(x: b.Tensor, lam: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="exponential_",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "lam": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="exponential_",
            sources={"x": ("x",), "lam": ("lam",)},
            results={"out": "0"},
            operands=("x",),
            overwrites="x",
        ),
        b.Spelling(
            format="legacy",
            op="exponential",
            sources={"x": ("X",), "lam": ("lambda",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/exponential_.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "14 15", "output_dtypes": "1:22"}
