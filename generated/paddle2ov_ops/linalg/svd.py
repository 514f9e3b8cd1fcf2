"""Generated from linalg/svd.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import matrices, orthogonal


def translate(x: b.Tensor, full_matrices: bool) -> list[b.Value]:
    """The singular values of each matrix, with its left and right singular vectors."""
    b.rule("svd/general")
    flipped: b.Value = orthogonal.known_to_be_wide(x)
    a: b.Value = matrices.transposed(x) if flipped else x
    count: b.Value = b.min(x.shape[-2], x.shape[-1])
    stretched: b.Value
    values: b.Value
    turns: b.Value
    stretched, values, turns = orthogonal.singular_parts(a)
    left: b.Value
    triangle: b.Value
    left, triangle = orthogonal.qr_factors(stretched, a.shape[-2] if full_matrices else count)
    signed: b.Value = b.select(matrices.main_diagonal(triangle)[..., None, :] < 0, -turns, turns)
    right: b.Value = signed if full_matrices else signed[..., :count]
    return [
        right if flipped else left,
        values[..., :count],
        matrices.transposed(left if flipped else right),
    ]


def output_dtypes(x: b.Tensor, full_matrices: bool) -> list[b.DType]:
    return [x.dtype, x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="svd",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "full_matrices": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("u", "s", "vh"),
    spellings=(
        b.Spelling(
            format="pir",
            op="svd",
            sources={"x": ("x",), "full_matrices": ("full_matrices",)},
            results={"u": "0", "s": "1", "vh": "2"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="svd",
            sources={"x": ("X",), "full_matrices": ("full_matrices",)},
            results={"u": "U", "s": "S", "vh": "VH"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/svd.yaml",)
LINES = {"translate": "32 22 23 24 25 27 28 29 33 34 35", "output_dtypes": "13 14 15"}
