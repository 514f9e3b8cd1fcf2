"""Generated from math/add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast

Add = b.Operation("Add", 1)


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """Adds element by element."""
    b.rule("add/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    return [Add(left, right)]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="add",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="add",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_add",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)
