"""Generated from search/mode.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing, ordering

Broadcast = b.Operation("Broadcast", 3)
CumSum = b.Operation("CumSum", 3)
GatherElements = b.Operation("GatherElements", 6)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)
TopK = b.Operation("TopK", 11)


def translate(x: b.Tensor, axis: int, keepdim: bool, _recorded_out: b.Recorded) -> list[b.Value]:
    """The smallest of the most frequent values along an axis, and where it last occurs."""
    if x.rank == 0:
        b.rule("mode/scalar")
        return [x, b.const(0, b.i64)]

    b.rule("mode/general")
    order: b.Value = ordering.sorting_positions(x, axis, False, False)
    runs: b.Value = ordering.run_numbers(
        ordering.run_starts(GatherElements(x, order, axis=axis), axis), axis
    )
    lengths: b.Value = ScatterElementsUpdate(
        Broadcast(0, x.shape), runs, Broadcast(1, x.shape), axis, reduction="sum", use_init_val=True
    )
    ends: b.Value = CumSum(lengths, axis) - 1
    longest: b.Value
    _, longest = TopK(
        lengths, 1, axis=axis, mode="max", sort="value", index_element_type=b.i64, stable=True
    )
    last: b.Value = GatherElements(ends, longest, axis=axis)
    position: b.Value = b.require(
        x.shape[axis] > 0, GatherElements(order, last, axis=axis), "its axis is empty"
    )
    dropped: b.Value = [] if keepdim else [axis]
    return [
        indexing.without_indexed_axes(
            GatherElements(x, position, axis=axis), dropped, b.recorded_rank(_recorded_out)
        ),
        indexing.without_indexed_axes(position, dropped, b.recorded_rank(_recorded_out)),
    ]


def output_dtypes(
    x: b.Tensor, axis: int, keepdim: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="mode",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out", "indices"),
    spellings=(
        b.Spelling(
            format="pir",
            op="mode",
            sources={"x": ("x",), "axis": ("axis",), "keepdim": ("keepdim",)},
            results={"out": "0", "indices": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="mode",
            sources={"x": ("X",), "axis": ("axis",), "keepdim": ("keepdim",)},
            results={"out": "Out", "indices": "Indices"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/search/mode.yaml",)
LINES = {"translate": "21 20 22 23 24 26 27 29 31 33 34 36 37 38 39", "output_dtypes": "12 13"}
