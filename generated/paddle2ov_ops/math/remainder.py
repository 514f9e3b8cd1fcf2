"""Generated from math/remainder.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, broadcast

Mod = b.Operation("Mod", 1)
Round = b.Operation("Round", 5)


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """What flooring division leaves over, which has the divisor's sign."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("remainder/complex")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        quotient: b.Value = left / right
        whole: b.Value = [
            Round(part, mode="half_away_from_zero")
            for part in b.each([quotient.real, quotient.imag])
        ]
        return [left - b.complex(whole[0], whole[1]) * right]

    if x.dtype in b.FLOATS:
        b.rule("remainder/real")
        left = broadcast.align(x, y.rank, axis)
        right = broadcast.align(y, x.rank, axis)
        divisor: b.Value = b.cast(right, b.f32)
        rest: b.Value = Mod(b.cast(left, b.f32), divisor)
        return [b.cast(b.select(arithmetic.opposes(rest, divisor), rest + divisor, rest), x.dtype)]

    b.rule("remainder/integer")
    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    return [left % right]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="remainder",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128),
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="remainder",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_mod",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/remainder.yaml", "specs/lib/signatures.yaml")
LINES = {
    "translate": "16 15 1:31 1:32 18 19 20 22 21 1:31 1:32 24 25 26 27 1:31 1:32 28",
    "output_dtypes": "1:26",
}
