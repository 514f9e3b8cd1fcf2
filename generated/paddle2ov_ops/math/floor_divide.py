"""Generated from math/floor_divide.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, broadcast

Mod = b.Operation("Mod", 1)
Round = b.Operation("Round", 5)


def translate(x: b.Tensor, y: b.Tensor, axis: int, truncates: bool) -> list[b.Value]:
    """Divides element by element and rounds each quotient down."""
    if x.dtype in b.FLOATS:
        b.rule("floor_divide/real")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        a: b.Value = b.cast(left, b.f32)
        _b: b.Value = b.cast(right, b.f32)
        rest: b.Value = Mod(a, _b)
        whole: b.Value = Round((a - rest) / _b, mode="half_to_even")
        return [
            b.cast(
                b.select(_b == 0, a / _b, b.select(arithmetic.opposes(rest, _b), whole - 1, whole)),
                x.dtype,
            )
        ]

    if truncates:
        b.rule("floor_divide/truncated")
        left = broadcast.align(x, y.rank, axis)
        right = broadcast.align(y, x.rank, axis)
        return [arithmetic.truncated_quotient(left, right)]

    b.rule("floor_divide/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [left // right]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int, truncates: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="floor_divide",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)
        ),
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

FILES = ("specs/ops/math/floor_divide.yaml", "specs/lib/signatures.yaml")
LINES = {
    "translate": "21 20 1:31 1:32 23 24 25 26 27 29 28 1:31 1:32 30 31 1:31 1:32 32",
    "output_dtypes": "1:26",
}
