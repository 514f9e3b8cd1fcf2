"""Generated from complex/angle.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import signs


def translate(x: b.Value, drops_nan: bool) -> list[b.Value]:
    """The angle of each number from the positive real axis."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("angle/complex_numbers")
        return [
            b.cast(signs.polar_angle(b.cast(x.imag, b.f32), b.cast(x.real, b.f32)), x.real.dtype)
        ]

    b.rule("angle/real_numbers")
    angles: b.Value = b.select(x < 0, b.const(b.PI, x.dtype), 0)
    return [angles if drops_nan else b.select(x == x, angles, x)]


def output_dtypes(x: b.Value, drops_nan: bool) -> list[b.DType]:
    return [x.real.dtype if x.dtype in [b.c64, b.c128] else x.dtype]


TRANSLATOR = b.Translator(
    op="angle",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="angle",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
            since=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="angle",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
            until=(3, 1),
            sets=("drops_nan",),
        ),
        b.Spelling(
            format="legacy", op="angle", sources={"x": ("X",)}, results={"out": "Out"}, since=(3, 1)
        ),
        b.Spelling(
            format="legacy",
            op="angle",
            sources={"x": ("X",)},
            results={"out": "Out"},
            until=(3, 1),
            sets=("drops_nan",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("drops_nan",),
)

FILES = ("specs/ops/complex/angle.yaml",)
LINES = {"translate": "20 19 21 22 24 25", "output_dtypes": "10"}
