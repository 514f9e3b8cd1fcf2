"""Generated from product/cross.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Gather = b.Operation("Gather", 8)


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """The cross product of vectors of three elements along an axis."""
    b.rule("cross/general")
    first_of_three: b.Value = b.fold(
        lambda later, index: b.select(x.shape[index] == 3, index, later),
        b.range(x.rank - 1)[::-1],
        x.rank - 1,
    )
    along: b.Value = first_of_three if axis == 9 else axis
    return [
        Gather(x, [1, 2, 0], along) * Gather(y, [2, 0, 1], along)
        - Gather(x, [2, 0, 1], along) * Gather(y, [1, 2, 0], along)
    ]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [x.dtype]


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
LINES = {"translate": "25 20 22 27", "output_dtypes": "12"}
