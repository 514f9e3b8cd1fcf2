"""Generated from unary/i1.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import special_functions

Exp = b.Operation("Exp", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """The modified Bessel function of the first kind and order 1."""
    b.rule("i1/general")
    return [special_functions.scaled_bessel_1(x) * Exp(b.abs(x))]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="i1",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="i1", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="i1", sources={"x": ("x",)}, results={"out": "out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/i1.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "11 12", "output_dtypes": "1:10"}
