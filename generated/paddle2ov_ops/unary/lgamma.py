"""Generated from unary/lgamma.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import special_functions


def translate(x: b.Tensor) -> list[b.Value]:
    """The logarithm of the gamma function's magnitude."""
    b.rule("lgamma/general")
    return [special_functions.log_gamma(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="lgamma",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="lgamma", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="lgamma", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/lgamma.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "7 8", "output_dtypes": "1:10"}
