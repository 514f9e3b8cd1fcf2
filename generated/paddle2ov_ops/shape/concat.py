"""Generated from shape/concat.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: list[b.Value], axis: b.Value) -> list[b.Value]:
    """Joins tensors along an axis."""
    if b.len(x) == 1:
        b.rule("concat/alone")
        return [x[0]]

    if b.known(axis):
        b.rule("concat/fixed_axis")
        return [Concat(*x, axis=axis)]

    rank: b.Value = x[0].rank
    sizes: b.Value = [
        [item.shape[i] for item in b.each(x) if b.known(item.shape[i])] for i in b.range(rank)
    ]
    uneven: b.Value = [i for i in b.range(rank) if sizes[i] and b.min(sizes[i]) != b.max(sizes[i])]
    if uneven:
        b.rule("concat/evident_axis")
        return [Concat(*x, axis=uneven[0])]

    b.rule("concat/fed_axis")
    chosen: b.Value = axis % rank
    rows: b.Value = b.prod([b.select(i < chosen, size, 1) for i, size in b.enumerate(x[0].shape)])
    widths: b.Value = [
        b.prod([b.select(i < chosen, 1, size) for i, size in b.enumerate(item.shape)])
        for item in b.each(x)
    ]
    shape: b.Value = [
        b.select(i == chosen, b.sum([item.shape[i] for item in b.each(x)]), x[0].shape[i])
        for i in b.range(rank)
    ]
    return [
        Reshape(
            Concat(*[Reshape(item, [rows, width]) for item, width in b.zip(x, widths)], axis=1),
            shape,
        )
    ]


def output_dtypes(x: list[b.Value], axis: b.Value) -> list[b.DType]:
    return [x[0].dtype]


TRANSLATOR = b.Translator(
    op="concat",
    parameters={
        "x": b.Parameter(
            type="tensors",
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
        "axis": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="concat",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="concat",
            sources={"x": ("X",), "axis": ("AxisTensor", "axis")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/concat.yaml",)
LINES = {
    "translate": "25 24 26 28 27 29 18 19 21 31 30 32 33 35 36 38 40 43",
    "output_dtypes": "11",
}
