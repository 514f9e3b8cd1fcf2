"""Generated from create/fill_diagonal_tensor.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import diagonals

Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def translate(x: b.Value, y: b.Value, offset: int, dim1: int, dim2: int) -> list[b.Value]:
    """Sets a diagonal of the matrices that two axes span to the last axis of another tensor."""
    b.rule("fill_diagonal_tensor/general")
    order: b.Value = diagonals.matrix_axes_last(x.rank, dim1, dim2)
    matrices: b.Value = Transpose(x, order)
    rows: b.Value
    columns: b.Value
    rows, columns = matrices.shape[-2:]
    values: b.Value = Reshape(y, [-1]) if x.rank == 2 else y
    return [
        diagonals.order_undone(
            diagonals.write_diagonal(values, offset, rows, columns, matrices), order
        )
    ]


def output_dtypes(x: b.Value, y: b.Value, offset: int, dim1: int, dim2: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fill_diagonal_tensor",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "offset": b.Parameter(type="int", required=False, default=0),
        "dim1": b.Parameter(type="int", required=False, default=0),
        "dim2": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fill_diagonal_tensor",
            sources={
                "x": ("x",),
                "y": ("y",),
                "offset": ("offset",),
                "dim1": ("dim1",),
                "dim2": ("dim2",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="fill_diagonal_tensor",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "offset": ("offset",),
                "dim1": ("dim1",),
                "dim2": ("dim2",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/create/fill_diagonal_tensor.yaml",)
LINES = {"translate": "29 22 23 24 26 30", "output_dtypes": "15"}
