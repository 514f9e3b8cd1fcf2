"""Generated from shape/unsqueeze.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Reshape = b.Operation("Reshape", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def translate(
    x: b.Value, axis: list[b.Value], by_recorded_dtype: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """Inserts axes of size 1, each counted in the result of inserting those before it."""
    if by_recorded_dtype and layout.is_misread(x.dtype, b.recorded_dtype(_recorded_out)):
        b.rule("unsqueeze/misread")
        raise b.Refusal(
            "the file records another dtype than its input has, for which Paddle gives garbage"
        )

    if not axis:
        b.rule("unsqueeze/unchanged")
        return [x]

    if b.known(axis):
        b.rule("unsqueeze/fixed_axes")
        positions: b.Value = [position % (x.rank + i + 1) for i, position in b.enumerate(axis)]
        is_new: b.Value = b.fold(
            lambda marks, at: inserted(b.weighed(marks), at, True),
            positions,
            b.times([False], x.rank),
        )
        return [Unsqueeze(x, [i for i, new in b.enumerate(is_new) if new])]

    b.rule("unsqueeze/fed_axes")
    positions = [position % (x.rank + i + 1) for i, position in b.enumerate(axis)]
    shape: b.Value = b.fold(lambda sizes, at: inserted(b.weighed(sizes), at, 1), positions, x.shape)
    return [Reshape(x, shape)]


def output_dtypes(
    x: b.Value, axis: list[b.Value], by_recorded_dtype: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


def inserted(items: b.Value, position: b.Value, item: b.Value) -> b.Value:
    """A list with an item put in at a position, which may be fed."""
    b.rule("unsqueeze.inserted()/general")
    return [
        b.select(i < position, here, b.select(i == position, item, before))
        for i, here, before in b.zip(b.range(b.len(items) + 1), items + [item], [item] + items)
    ]


TRANSLATOR = b.Translator(
    op="unsqueeze",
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
        "axis": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="unsqueeze",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "axis"),
            sets=("by_recorded_dtype",),
        ),
        b.Spelling(
            format="legacy",
            op="unsqueeze2",
            sources={"x": ("X",), "axis": ("AxesTensorList", "AxesTensor", "axes")},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="unsqueeze",
            sources={"x": ("X",), "axis": ("AxesTensorList", "AxesTensor", "axes")},
            results={"out": "Out"},
            until=(2, 5),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("by_recorded_dtype",),
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/shape/unsqueeze.yaml",)
LINES = {
    "translate": "36 35 37 39 38 40 42 41 32 44 45 46 32 48 49",
    "output_dtypes": "11",
    "inserted": "26 28",
}
