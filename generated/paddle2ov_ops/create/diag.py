"""Generated from create/diag.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, offset: int, padding_value: float) -> list[b.Value]:
    """A matrix with a vector on one of its diagonals, or that diagonal of a matrix."""
    if x.rank == 2:
        b.rule("diag/from_matrix")
        return [diagonals.read_diagonal(x, offset)]

    b.rule("diag/to_matrix")
    return [diagonals.diagonal_matrices(Reshape(x, [-1]), offset, padding_value)]


def output_dtypes(x: b.Value, offset: int, padding_value: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="diag",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "offset": b.Parameter(type="int", required=False, default=0),
        "padding_value": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="diag",
            sources={"x": ("x",), "offset": ("offset",), "padding_value": ("padding_value",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="diag_v2",
            sources={"x": ("X",), "offset": ("offset",), "padding_value": ("padding_value",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="diag",
            sources={
                "x": ("Diagonal",),
                "offset": ("offset",),
                "padding_value": ("padding_value",),
            },
            results={"out": "Out"},
            until=(2, 5),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/diag.yaml",)
LINES = {"translate": "21 20 22 23 24", "output_dtypes": "12"}
