"""Generated from shape/squeeze.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, layout

Gather = b.Operation("Gather", 8)
NonZero = b.Operation("NonZero", 3)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
Squeeze = b.Operation("Squeeze", 1)


def translate(
    x: b.Value,
    axis: list[b.Value],
    by_recorded_dtype: bool,
    keeps_one_axis: bool,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """Drops those of the named axes, or of all axes, that have size 1."""
    if by_recorded_dtype and layout.is_misread(x.dtype, b.recorded_dtype(_recorded_out)):
        b.rule("squeeze/misread")
        raise b.Refusal(
            "the file records another dtype than its input has, for which Paddle gives garbage"
        )

    if x.rank == 0:
        b.rule("squeeze/scalar")
        return [x]

    if not b.known(axis):
        b.rule("squeeze/fed_axes")
        return [squeezed_late(x, axis, x.rank - b.len(axis))]

    named: b.Value = [
        i
        for i in b.range(x.rank)
        if not b.weighed(axis) or i in b.weighed(axis) or i - x.rank in b.weighed(axis)
    ]
    ones: b.Value = [i for i in b.each(named) if layout.is_exactly(x.shape[i], 1)]
    unsure: b.Value = [i for i in b.each(named) if not b.known(x.shape[i])]
    droppable: b.Value = b.sorted(ones + unsure)
    if keeps_one_axis and b.len(droppable) == x.rank and (b.recorded_rank(_recorded_out) == 1):
        b.rule("squeeze/one_axis_left")
        larger: b.Value = b.sum([b.int(x.shape[i] != 1) for i in b.each(unsure)])
        return [Reshape(of_recorded_rank(b.len(unsure) < 2 or larger <= 1, x), [-1])]

    if not droppable:
        b.rule("squeeze/unchanged")
        return [x]

    if not unsure or b.recorded_rank(_recorded_out) == x.rank - b.len(droppable):
        b.rule("squeeze/dropped")
        return [Squeeze(of_recorded_rank([x.shape[i] == 1 for i in b.each(unsure)], x), droppable)]

    if b.recorded_rank(_recorded_out) == x.rank - b.len(ones):
        b.rule("squeeze/dynamic_axes_kept")
        checked: b.Value = of_recorded_rank([x.shape[i] != 1 for i in b.each(unsure)], x)
        return [Squeeze(checked, ones) if ones else checked]

    b.rule("squeeze/some_dynamic_axes_dropped")
    return [squeezed_late(x, named, b.recorded_rank(_recorded_out))]


def output_dtypes(
    x: b.Value,
    axis: list[b.Value],
    by_recorded_dtype: bool,
    keeps_one_axis: bool,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [x.dtype]


def of_recorded_rank(condition: b.Value, x: b.Value) -> b.Value:
    """A rank is fixed at conversion, so inputs on which Paddle's would be another must fail."""
    b.rule("squeeze.of_recorded_rank()/general")
    return b.require(
        condition,
        x,
        "the axes of size 1 are not those that the model was exported with, so the result would have another rank; if the shapes of the inputs decide that, convert with them as --input",
    )


def squeezed_late(x: b.Value, axes: b.Value, rank: b.Value) -> b.Value:
    """Finds at run time which of the axes have size 1, and fails unless `rank` are left."""
    b.rule("squeeze.squeezed_late()/general")
    sizes: b.Value = b.const(x.shape, b.i64)
    kept: b.Value = (sizes != 1) | layout.axes_other_than(axes, x.rank)
    fits: b.Value = ReduceSum(b.cast(kept, b.i32), [0]) == rank
    found: b.Value = NonZero(of_recorded_rank(fits, kept), output_type=b.i64)
    positions: b.Value = Reshape(Gather(found, arithmetic.count_up(rank, b.i64), 1), [rank])
    return Reshape(of_recorded_rank(fits, x), Gather(sizes, positions, 0))


TRANSLATOR = b.Translator(
    op="squeeze",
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
            op="squeeze",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "axis"),
            sets=("by_recorded_dtype",),
        ),
        b.Spelling(
            format="legacy",
            op="squeeze2",
            sources={"x": ("X",), "axis": ("axes",)},
            results={"out": "Out"},
            until=(2, 5),
            sets=("keeps_one_axis",),
        ),
        b.Spelling(
            format="legacy",
            op="squeeze2",
            sources={"x": ("X",), "axis": ("axes",)},
            results={"out": "Out"},
            since=(2, 5),
        ),
        b.Spelling(
            format="legacy",
            op="squeeze",
            sources={"x": ("X",), "axis": ("axes",)},
            results={"out": "Out"},
            until=(2, 5),
            sets=("keeps_one_axis",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("by_recorded_dtype", "keeps_one_axis"),
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/shape/squeeze.yaml",)
LINES = {
    "translate": "57 56 58 60 59 61 63 62 64 50 51 52 53 66 65 68 69 71 70 72 74 73 75 77 76 79 80 81 82",
    "output_dtypes": "11",
    "of_recorded_rank": "28 30",
    "squeezed_late": "46 39 40 41 42 44 47",
}
