"""Generated from shape/flip.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Slice = b.Operation("Slice", 8)


def translate(x: b.Value, axis: list[b.Value]) -> list[b.Value]:
    """Reverses the order of the elements along some axes."""
    if not axis or x.rank == 0:
        b.rule("flip/unchanged")
        return [x]

    if b.known(axis):
        b.rule("flip/fixed_axes")
        axes: b.Value = [
            i for i in b.range(x.rank) if i in b.weighed(axis) or i - x.rank in b.weighed(axis)
        ]
        count: b.Value = b.len(axes)
        return [
            Slice(x, b.times([-1], count), b.times([b.INT_MIN], count), b.times([-1], count), axes)
        ]

    b.rule("flip/fed_axes")
    kept: b.Value = layout.axes_other_than(axis, x.rank)
    return [
        Slice(x, b.select(kept, 0, -1), b.select(kept, b.INT_MAX, b.INT_MIN), b.select(kept, 1, -1))
    ]


def output_dtypes(x: b.Value, axis: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="flip",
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
        "axis": b.Parameter(type="ints"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="flip",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="reverse",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="flip",
            sources={"x": ("X",), "axis": ("axis", "dims")},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="reverse",
            sources={"x": ("X",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/flip.yaml",)
LINES = {"translate": "21 20 22 24 23 26 27 28 29 31 32", "output_dtypes": "11"}
