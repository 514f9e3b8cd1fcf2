"""Generated from unary/digamma.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import special_functions


def translate(x: b.Tensor) -> list[b.Value]:
    """The derivative of the logarithm of the gamma function."""
    b.rule("digamma/general")
    return [special_functions.log_gamma_slope(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="digamma",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="digamma", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="digamma", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/digamma.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "7 8", "output_dtypes": "1:10"}
