"""Generated from create/eye.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals, layout


def translate(num_rows: b.Value, num_columns: b.Value, dtype: b.DType) -> list[b.Value]:
    """A matrix with ones on its main diagonal, which is square where the columns are -1."""
    if dtype in [b.c64, b.c128]:
        b.rule("eye/complex_pair")
        columns: b.Value = b.select(num_columns == -1, num_rows, num_columns)
        ones: b.Value = diagonals.diagonal_offsets(num_rows, columns) == 0
        part: b.Value = b.f32 if dtype == b.c64 else b.f64
        return [b.complex(b.cast(ones, part), layout.filled(0, ones.shape, part))]

    b.rule("eye/general")
    columns = b.select(num_columns == -1, num_rows, num_columns)
    ones = diagonals.diagonal_offsets(num_rows, columns) == 0
    return [b.cast(ones, dtype)]


def output_dtypes(num_rows: b.Value, num_columns: b.Value, dtype: b.DType) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="eye",
    parameters={
        "num_rows": b.Parameter(type="int"),
        "num_columns": b.Parameter(type="int", required=False, default=-1),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="eye",
            sources={
                "num_rows": ("num_rows",),
                "num_columns": ("num_columns",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("num_rows", "num_columns"),
        ),
        b.Spelling(
            format="legacy",
            op="eye",
            sources={
                "num_rows": ("num_rows",),
                "num_columns": ("num_columns",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/eye.yaml",)
LINES = {"translate": "23 22 18 19 25 26 27 18 19 28", "output_dtypes": "11"}
