"""Generated from linalg/lu_unpack.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals, elimination, matrices


def translate(x: b.Tensor, y: b.Tensor, unpack_ludata: bool, unpack_pivots: bool) -> list[b.Value]:
    """Spells out the permutation and the two triangles of an LU factorization."""
    b.rule("lu_unpack/general")
    rows: b.Value
    columns: b.Value
    rows, columns = x.shape[-2:]
    steps: b.Value = b.min(rows, columns)
    offsets: b.Value = diagonals.diagonal_offsets(rows, columns)
    lower: b.Value = b.select(offsets < 0, x, b.cast(offsets == 0, x.dtype))
    return [
        matrices.transposed(elimination.pivots_applied(matrices.identities(x, rows, rows), y))
        if unpack_pivots
        else None,
        lower[..., :steps] if unpack_ludata else None,
        b.select(offsets >= 0, x, 0)[..., :steps, :] if unpack_ludata else None,
    ]


def output_dtypes(
    x: b.Tensor, y: b.Tensor, unpack_ludata: bool, unpack_pivots: bool
) -> list[b.DType]:
    return [x.dtype, x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="lu_unpack",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "unpack_ludata": b.Parameter(type="bool", required=False, default=True),
        "unpack_pivots": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("pmat", "l", "u"),
    spellings=(
        b.Spelling(
            format="pir",
            op="lu_unpack",
            sources={
                "x": ("x",),
                "y": ("y",),
                "unpack_ludata": ("unpack_ludata",),
                "unpack_pivots": ("unpack_pivots",),
            },
            results={"pmat": "0", "l": "1", "u": "2"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="lu_unpack",
            sources={
                "x": ("X",),
                "y": ("Pivots",),
                "unpack_ludata": ("unpack_ludata",),
                "unpack_pivots": ("unpack_pivots",),
            },
            results={"pmat": "Pmat", "l": "L", "u": "U"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/lu_unpack.yaml",)
LINES = {"translate": "27 21 22 23 24 28 29 30", "output_dtypes": "12 13 14"}
