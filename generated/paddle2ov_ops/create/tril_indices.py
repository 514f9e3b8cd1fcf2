"""Generated from create/tril_indices.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals

NonZero = b.Operation("NonZero", 3)
Reshape = b.Operation("Reshape", 1)


def translate(rows: int, cols: int, offset: int, dtype: b.DType, upper: bool) -> list[b.Value]:
    """The rows and the columns of the cells on and below, or on and above, a diagonal."""
    b.rule("tril_indices/general")
    offsets: b.Value = diagonals.diagonal_offsets(rows, cols)
    cells: b.Value = NonZero(offsets >= offset if upper else offsets <= offset, output_type=b.i64)
    _diagonals: b.Value = b.range(offset, cols) if upper else b.range(-rows, offset + 1)
    count: b.Value = b.sum(
        [diagonals.diagonal_length(rows, cols, diagonal) for diagonal in b.each(_diagonals)]
    )
    return [b.cast(Reshape(cells, [2, count]), dtype)]


def output_dtypes(rows: int, cols: int, offset: int, dtype: b.DType, upper: bool) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="tril_indices",
    parameters={
        "rows": b.Parameter(type="int", required=False, default=0),
        "cols": b.Parameter(type="int", required=False, default=0),
        "offset": b.Parameter(type="int", required=False, default=0),
        "dtype": b.Parameter(type="dtype", required=False, default=b.i64),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="tril_indices",
            sources={
                "rows": ("rows",),
                "cols": ("cols",),
                "offset": ("offset",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=(),
        ),
        b.Spelling(
            format="pir",
            op="triu_indices",
            sources={
                "rows": ("row",),
                "cols": ("col",),
                "offset": ("offset",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=(),
            sets=("upper",),
        ),
        b.Spelling(
            format="legacy",
            op="tril_indices",
            sources={
                "rows": ("rows",),
                "cols": ("cols",),
                "offset": ("offset",),
                "dtype": ("dtype",),
            },
            results={"out": "out"},
        ),
        b.Spelling(
            format="legacy",
            op="triu_indices",
            sources={
                "rows": ("row",),
                "cols": ("col",),
                "offset": ("offset",),
                "dtype": ("dtype",),
            },
            results={"out": "out"},
            sets=("upper",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("upper",),
)

FILES = ("specs/ops/create/tril_indices.yaml",)
LINES = {"translate": "30 24 25 26 27 31", "output_dtypes": "12"}
