"""Generated from create/eye.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals


def translate(num_rows: b.Value, num_columns: b.Value, dtype: b.DType) -> list[b.Value]:
    """A matrix with ones on its main diagonal, which is square where the columns are -1."""
    b.rule("eye/general")
    columns: b.Value = b.select(num_columns == -1, num_rows, num_columns)
    return [b.cast(diagonals.diagonal_offsets(num_rows, columns) == 0, dtype)]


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
LINES = {"translate": "21 18 22", "output_dtypes": "11"}
