"""Generated from search/kthvalue.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing, ordering, reduction, selection

GatherElements = b.Operation("GatherElements", 6)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
Slice = b.Operation("Slice", 8)


def translate(
    x: b.Tensor, k: int, axis: int, keepdim: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The k-th smallest value along an axis, and its position."""
    if x.rank == 0:
        b.rule("kthvalue/scalar")
        return [x, b.const(0, b.i64)]

    b.rule("kthvalue/general")
    along: b.Value = axis % x.rank
    key: b.Value = ordering.order_key(x)
    any_position: b.Value = Slice(
        ordering.leading_positions(x, k, axis, False), [k - 1], [k], [1], [axis]
    )
    kth: b.Value = GatherElements(key, any_position, axis=axis)
    equals: b.Value = reduction.sum_over(b.cast(key == kth, b.i32), [along], True)
    tied: b.Value = ReduceLogicalOr(equals > 1, b.range(x.rank), keep_dims=False)
    position: b.Value = b.branch(
        tied & (k * 64 >= x.shape[axis]) & (x.size > 0),
        lambda: b.cast(
            Slice(selection.nth_element_order(key, k, along, False), [k - 1], [k], [1], [axis]),
            b.i64,
        ),
        lambda: any_position,
    )
    dropped: b.Value = [] if keepdim else [axis]
    return [
        indexing.without_indexed_axes(
            GatherElements(x, position, axis=axis), dropped, b.recorded_rank(_recorded_out)
        ),
        indexing.without_indexed_axes(position, dropped, b.recorded_rank(_recorded_out)),
    ]


def output_dtypes(
    x: b.Tensor, k: int, axis: int, keepdim: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="kthvalue",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "k": b.Parameter(type="int", required=False, default=1),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out", "indices"),
    spellings=(
        b.Spelling(
            format="pir",
            op="kthvalue",
            sources={"x": ("x",), "k": ("k",), "axis": ("axis",), "keepdim": ("keepdim",)},
            results={"out": "0", "indices": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="kthvalue",
            sources={"x": ("X",), "k": ("k",), "axis": ("axis",), "keepdim": ("keepdim",)},
            results={"out": "Out", "indices": "Indices"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/search/kthvalue.yaml",)
LINES = {"translate": "26 25 27 28 29 31 32 33 34 35 36 38 41 42 43", "output_dtypes": "17 18"}
