"""Generated from unary/erfinv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import special_functions


def translate(x: b.Tensor) -> list[b.Value]:
    """The inverse of the error function. Paddle's CPU kernel is infinite from -1 and 1 outward."""
    b.rule("erfinv/general")
    return [b.select(b.abs(x) >= 1, x * b.INF, special_functions.inverse_erf(x))]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="erfinv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="erfinv", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="erfinv", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/erfinv.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "7 8", "output_dtypes": "1:10"}
