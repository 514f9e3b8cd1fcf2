"""Generated from linalg/matrix_rank_atol_rtol.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import orthogonal


def translate(
    x: b.Tensor, atol: b.Tensor, rtol: b.Value, hermitian: bool, narrow: bool
) -> list[b.Value]:
    """How many singular values of each matrix exceed an absolute and a relative tolerance."""
    b.rule("matrix_rank_atol_rtol/general")
    relative: b.Value = (
        b.select(atol == 0, b.cast(orthogonal.rounding_floor(x), x.dtype), 0)
        if rtol is None
        else rtol
    )
    return [orthogonal.numerical_rank(x, hermitian, atol, relative, b.i32 if narrow else b.i64)]


def output_dtypes(
    x: b.Tensor, atol: b.Tensor, rtol: b.Value, hermitian: bool, narrow: bool
) -> list[b.DType]:
    return [b.i32 if narrow else b.i64]


TRANSLATOR = b.Translator(
    op="matrix_rank_atol_rtol",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "atol": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "rtol": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "hermitian": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="matrix_rank_atol_rtol",
            sources={
                "x": ("x",),
                "atol": ("atol",),
                "rtol": ("rtol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "0"},
            operands=("x", "atol", "rtol"),
            since=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="matrix_rank_atol_rtol",
            sources={
                "x": ("x",),
                "atol": ("atol",),
                "rtol": ("rtol",),
                "hermitian": ("hermitian",),
            },
            results={"out": "0"},
            operands=("x", "atol", "rtol"),
            until=(3, 1),
            sets=("narrow",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("narrow",),
)

FILES = ("specs/ops/linalg/matrix_rank_atol_rtol.yaml",)
LINES = {"translate": "26 23 27", "output_dtypes": "16"}
