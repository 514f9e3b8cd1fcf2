"""Generated from reduce/trace.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals, reduction

ReduceSum = b.Operation("ReduceSum", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    x: b.Value, offset: int, axis1: int, axis2: int, sorts_axes: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """Adds up one diagonal of the matrices that two axes span."""
    b.rule("trace/general")
    rows: b.Value
    columns: b.Value
    rows, columns = b.sorted([axis1 % x.rank, axis2 % x.rank]) if sorts_axes else [axis1, axis2]
    diagonal: b.Value = diagonals.read_diagonal(
        Transpose(x, diagonals.matrix_axes_last(x.rank, rows, columns)), offset
    )
    return [
        reduction.as_recorded(
            ReduceSum(diagonal, [-1], keep_dims=False), b.recorded_rank(_recorded_out)
        )
    ]


def output_dtypes(
    x: b.Value, offset: int, axis1: int, axis2: int, sorts_axes: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="trace",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)
        ),
        "offset": b.Parameter(type="int", required=False, default=0),
        "axis1": b.Parameter(type="int", required=False, default=0),
        "axis2": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="trace",
            sources={"x": ("x",), "offset": ("offset",), "axis1": ("axis1",), "axis2": ("axis2",)},
            results={"out": "0"},
            operands=("x",),
            until=(3, 1),
            sets=("sorts_axes",),
        ),
        b.Spelling(
            format="pir",
            op="trace",
            sources={"x": ("x",), "offset": ("offset",), "axis1": ("axis1",), "axis2": ("axis2",)},
            results={"out": "0"},
            operands=("x",),
            since=(3, 1),
        ),
        b.Spelling(
            format="legacy",
            op="trace",
            sources={
                "x": ("Input",),
                "offset": ("offset",),
                "axis1": ("axis1", "dim1"),
                "axis2": ("axis2", "dim2"),
            },
            results={"out": "Out"},
            until=(3, 1),
            sets=("sorts_axes",),
        ),
        b.Spelling(
            format="legacy",
            op="trace",
            sources={
                "x": ("Input",),
                "offset": ("offset",),
                "axis1": ("axis1",),
                "axis2": ("axis2",),
            },
            results={"out": "Out"},
            since=(3, 1),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("sorts_axes",),
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/reduce/trace.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "34 30 31 35", "output_dtypes": "1:10"}
