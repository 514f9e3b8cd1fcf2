"""Generated from unary/gammaln.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import special_functions


def translate(x: b.Tensor) -> list[b.Value]:
    """The logarithm of the gamma function's magnitude, as `lgamma`."""
    b.rule("gammaln/general")
    return [special_functions.log_gamma(x)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="gammaln",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="gammaln", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(
            format="legacy",
            op="gammaln",
            sources={"x": ("x",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/gammaln.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "10 11", "output_dtypes": "1:10"}
