"""Generated from linalg/qr.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import orthogonal


def translate(x: b.Tensor, mode: str) -> list[b.Value]:
    """Factors each matrix into orthonormal columns and an upper triangle."""
    b.rule("qr/general")
    inner: b.Value = x.shape[-2] if mode == "complete" else b.min(x.shape[-2], x.shape[-1])
    orthonormal: b.Value
    triangle: b.Value
    orthonormal, triangle = orthogonal.qr_factors(x, inner)
    return [None if mode == "r" else orthonormal, triangle[..., :inner, :]]


def output_dtypes(x: b.Tensor, mode: str) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="qr",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "mode": b.Parameter(
            type="str", required=False, default="reduced", only=["reduced", "complete", "r"]
        ),
    },
    outputs=("q", "r"),
    spellings=(
        b.Spelling(
            format="pir",
            op="qr",
            sources={"x": ("x",), "mode": ("mode",)},
            results={"q": "0", "r": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="qr",
            sources={"x": ("X",), "mode": ("mode",)},
            results={"q": "Q", "r": "R"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/qr.yaml",)
LINES = {"translate": "21 17 18 22 23", "output_dtypes": "9 10"}
