"""Generated from linalg/slogdet_v2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elimination


def translate(x: b.Tensor) -> list[b.Value]:
    """The sign of each determinant, and the logarithm of its size."""
    b.rule("slogdet_v2/general")
    signs: b.Value
    logarithms: b.Value
    signs, logarithms = elimination.signed_log_determinant(x)
    return [signs, logarithms]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="slogdet_v2",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("sign", "logdet"),
    spellings=(
        b.Spelling(
            format="pir",
            op="slogdet_v2",
            sources={"x": ("x",)},
            results={"sign": "0", "logdet": "1"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/slogdet_v2.yaml",)
LINES = {"translate": "17 14 18 19", "output_dtypes": "7 8"}
