"""Generated from unary/i1e.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import special_functions


def translate(x: b.Tensor) -> list[b.Value]:
    """The modified Bessel function of the first kind and order 1, times exp(-|x|)."""
    b.rule("i1e/general")
    return [special_functions.scaled_bessel_1(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="i1e",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="i1e", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="i1e", sources={"x": ("x",)}, results={"out": "out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/i1e.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "10 11", "output_dtypes": "1:10"}
