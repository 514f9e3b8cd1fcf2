"""Generated from random/standard_gamma.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import random

Exp = b.Operation("Exp", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """Draws from the gamma distribution of each shape parameter, with a scale of 1."""
    b.rule("standard_gamma/general")
    return [b.cast(b.max(Exp(random.random_log_gamma(b.cast(x, b.f32))), 1.17549435e-38), x.dtype)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="standard_gamma",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="standard_gamma",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="standard_gamma",
            sources={"x": ("x",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/standard_gamma.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "11 12", "output_dtypes": "1:10"}
