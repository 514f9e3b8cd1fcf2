"""Generated from random/dirichlet.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elementwise, random


def translate(alpha: b.Tensor) -> list[b.Value]:
    """Draws shares that add up to 1 along the last axis, from Dirichlet distributions."""
    b.rule("dirichlet/general")
    return [
        b.cast(
            elementwise.softmax_along(random.random_log_gamma(b.cast(alpha, b.f32)), -1),
            alpha.dtype,
        )
    ]


def output_dtypes(alpha: b.Tensor) -> list[b.DType]:
    return [alpha.dtype]


TRANSLATOR = b.Translator(
    op="dirichlet",
    parameters={
        "alpha": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="dirichlet",
            sources={"alpha": ("alpha",)},
            results={"out": "0"},
            operands=("alpha",),
        ),
        b.Spelling(
            format="legacy", op="dirichlet", sources={"alpha": ("Alpha",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/random/dirichlet.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "8"}
