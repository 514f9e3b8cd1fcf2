"""Generated from product/cross.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import products

Gather = b.Operation("Gather", 8)


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """The cross product of vectors of three elements along an axis."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("cross/complex_values")
        first_of_three: b.Value = b.fold(
            lambda later, index: b.select(x.shape[index] == 3, index, later),
            b.range(x.rank - 1)[::-1],
            x.rank - 1,
        )
        along: b.Value = first_of_three if axis == 9 else axis
        return [
            products.from_partial_products(
                [
                    real_cross(a, _b, along)
                    for a in b.each([x.real, x.imag])
                    for _b in b.each([y.real, y.imag])
                ]
            )
        ]

    b.rule("cross/real_values")
    first_of_three = b.fold(
        lambda later, index: b.select(x.shape[index] == 3, index, later),
        b.range(x.rank - 1)[::-1],
        x.rank - 1,
    )
    along = first_of_three if axis == 9 else axis
    return [real_cross(x, y, along)]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [x.dtype]


def real_cross(x: b.Value, y: b.Value, axis: b.Value) -> b.Value:
    """The cross product of real vectors."""
    b.rule("cross.real_cross()/general")
    return Gather(x, [1, 2, 0], axis) * Gather(y, [2, 0, 1], axis) - Gather(
        x, [2, 0, 1], axis
    ) * Gather(y, [1, 2, 0], axis)


TRANSLATOR = b.Translator(
    op="cross",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "axis": b.Parameter(type="int", required=False, default=9),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cross",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="cross",
            sources={"x": ("X",), "y": ("Y",), "axis": ("dim",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/product/cross.yaml",)
LINES = {"translate": "25 24 19 21 27 29 19 21 30", "output_dtypes": "11", "real_cross": "38 40"}
