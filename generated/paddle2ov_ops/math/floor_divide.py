"""Generated from math/floor_divide.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast

Divide = b.Operation("Divide", 1)
Floor = b.Operation("Floor", 1)


def translate(x: b.Tensor, y: b.Tensor, axis: int, truncates: bool) -> list[b.Value]:
    """Divides element by element and rounds each quotient down."""
    if x.dtype in [b.i32, b.i64]:
        b.rule("floor_divide/integer")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        return [Divide(left, right, m_pythondiv=not truncates)]

    b.rule("floor_divide/real")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [Floor(Divide(left, right))]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int, truncates: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="floor_divide",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="floor_divide",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_floordiv",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            since=(2, 5),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_floordiv",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            until=(2, 5),
            sets=("truncates",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("truncates",),
)
