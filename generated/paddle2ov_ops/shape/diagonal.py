"""Generated from shape/diagonal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals

Transpose = b.Operation("Transpose", 1)


def translate(x: b.Value, offset: int, axis1: int, axis2: int) -> list[b.Value]:
    """A diagonal of the matrices that two axes span, as the last axis."""
    b.rule("diagonal/general")
    return [
        diagonals.read_diagonal(
            Transpose(x, diagonals.matrix_axes_last(x.rank, axis1, axis2)), offset
        )
    ]


def output_dtypes(x: b.Value, offset: int, axis1: int, axis2: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="diagonal",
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
        "offset": b.Parameter(type="int", required=False, default=0),
        "axis1": b.Parameter(type="int", required=False, default=0),
        "axis2": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="diagonal",
            sources={"x": ("x",), "offset": ("offset",), "axis1": ("axis1",), "axis2": ("axis2",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="diagonal",
            sources={
                "x": ("Input",),
                "offset": ("offset",),
                "axis1": ("axis1",),
                "axis2": ("axis2",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/diagonal.yaml",)
LINES = {"translate": "21 22", "output_dtypes": "14"}
