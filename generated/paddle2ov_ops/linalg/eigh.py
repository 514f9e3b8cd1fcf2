"""Generated from linalg/eigh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import orthogonal


def translate(x: b.Tensor, triangle: str) -> list[b.Value]:
    """The rising eigenvalues and the eigenvectors of each symmetric matrix."""
    b.rule("eigh/general")
    values: b.Value
    vectors: b.Value
    values, vectors = orthogonal.eigen_pairs(x, triangle == "U")
    return [values, vectors]


def output_dtypes(x: b.Tensor, triangle: str) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="eigh",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "triangle": b.Parameter(type="str", required=False, default="L", only=["L", "U"]),
    },
    outputs=("out_w", "out_v"),
    spellings=(
        b.Spelling(
            format="pir",
            op="eigh",
            sources={"x": ("x",), "triangle": ("UPLO",)},
            results={"out_w": "0", "out_v": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="eigh",
            sources={"x": ("X",), "triangle": ("UPLO",)},
            results={"out_w": "Eigenvalues", "out_v": "Eigenvectors"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/eigh.yaml",)
LINES = {"translate": "24 21 25 26", "output_dtypes": "13 14"}
