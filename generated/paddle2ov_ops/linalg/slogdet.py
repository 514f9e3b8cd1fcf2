"""Generated from linalg/slogdet.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elimination

Concat = b.Operation("Concat", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """The signs of the determinants, stacked on the logarithms of their sizes."""
    b.rule("slogdet/general")
    sign: b.Value
    logarithm: b.Value
    sign, logarithm = elimination.signed_log_determinant(x)
    return [Concat(sign[None], logarithm[None], axis=0)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="slogdet",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="slogdet", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(
            format="legacy", op="slogdeterminant", sources={"x": ("Input",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/slogdet.yaml",)
LINES = {"translate": "18 15 19", "output_dtypes": "8"}
