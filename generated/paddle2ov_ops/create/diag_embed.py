"""Generated from create/diag_embed.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals


def translate(input: b.Value, offset: int, dim1: int, dim2: int) -> list[b.Value]:
    """Lays the last axis on a diagonal of new matrices, whose axes become `dim1` and `dim2`."""
    b.rule("diag_embed/general")
    order: b.Value = diagonals.matrix_axes_last(input.rank + 1, dim1, dim2)
    return [diagonals.order_undone(diagonals.diagonal_matrices(input, offset, 0), order)]


def output_dtypes(input: b.Value, offset: int, dim1: int, dim2: int) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="diag_embed",
    parameters={
        "input": b.Parameter(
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
        "dim1": b.Parameter(type="int", required=False, default=-2),
        "dim2": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="diag_embed",
            sources={
                "input": ("input",),
                "offset": ("offset",),
                "dim1": ("dim1",),
                "dim2": ("dim2",),
            },
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="diag_embed",
            sources={
                "input": ("Input",),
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

FILES = ("specs/ops/create/diag_embed.yaml",)
LINES = {"translate": "23 20 24", "output_dtypes": "13"}
