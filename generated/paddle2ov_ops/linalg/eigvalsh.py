"""Generated from linalg/eigvalsh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import matrices, orthogonal


def translate(x: b.Value, uplo: str) -> list[b.Value]:
    """The rising eigenvalues of each symmetric or Hermitian matrix."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("eigvalsh/hermitian")
        off_diagonal: b.Value = b.select(
            matrices.row_numbers(x) == matrices.column_numbers(x), 0, x.imag
        )
        whole: b.Value = b.complex(
            matrices.mirrored_triangle(x.real, uplo == "U", 1),
            matrices.mirrored_triangle(off_diagonal, uplo == "U", -1),
        )
        return [orthogonal.eigen_pairs(matrices.real_form(whole), False)[0][..., ::2]]

    b.rule("eigvalsh/symmetric")
    return [orthogonal.eigen_pairs(x, uplo == "U")[0]]


def output_dtypes(x: b.Value, uplo: str) -> list[b.DType]:
    return [x.real.dtype if x.dtype in [b.c64, b.c128] else x.dtype]


TRANSLATOR = b.Translator(
    op="eigvalsh",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.c64, b.c128)),
        "uplo": b.Parameter(type="str", required=False, default="L", only=["L", "U"]),
    },
    outputs=("eigenvalues",),
    spellings=(
        b.Spelling(
            format="pir",
            op="eigvalsh",
            sources={"x": ("x",), "uplo": ("uplo",)},
            results={"eigenvalues": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="eigvalsh",
            sources={"x": ("X",), "uplo": ("UPLO",)},
            results={"eigenvalues": "Eigenvalues"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/eigvalsh.yaml",)
LINES = {"translate": "19 18 21 23 25 26 27", "output_dtypes": "10"}
