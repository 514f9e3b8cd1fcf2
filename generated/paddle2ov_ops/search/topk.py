"""Generated from search/topk.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import ordering, selection

GatherElements = b.Operation("GatherElements", 6)
Slice = b.Operation("Slice", 8)


def translate(
    x: b.Tensor, k: b.Value, axis: int, largest: bool, always_by_heap: bool
) -> list[b.Value]:
    """The k largest or smallest values along an axis, and their positions."""
    if x.rank == 0:
        b.rule("topk/scalar")
        return [x, b.const(0, b.i64)]

    b.rule("topk/general")
    positive: b.Value = b.known(k) and k > 0
    found: b.Value = b.require(
        not positive or x.shape[axis] > 0,
        ordering.leading_positions(
            x, k if positive else b.min(b.max(k, 1), x.shape[axis]), axis, largest
        ),
        "its axis is empty",
    )
    chosen: b.Value = (
        found
        if always_by_heap
        else selection.with_ties_selected(x, found, k, axis % x.rank, largest)
    )
    plain: b.Value
    positions: b.Value
    plain, positions = [
        part if positive else Slice(part, [0], [k], [1], [axis]) for part in b.each([found, chosen])
    ]
    return [GatherElements(x, plain, axis=axis), positions]


def output_dtypes(
    x: b.Tensor, k: b.Value, axis: int, largest: bool, always_by_heap: bool
) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="topk",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "k": b.Parameter(type="int", required=False, default=1),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "largest": b.Parameter(type="bool", required=False, default=True),
        "sorted": b.Parameter(type="bool", required=False, default=True, passed=False),
    },
    outputs=("out", "indices"),
    spellings=(
        b.Spelling(
            format="pir",
            op="topk",
            sources={
                "x": ("x",),
                "k": ("k",),
                "axis": ("axis",),
                "largest": ("largest",),
                "sorted": ("sorted",),
            },
            results={"out": "0", "indices": "1"},
            operands=("x", "k"),
        ),
        b.Spelling(
            format="legacy",
            op="top_k_v2",
            sources={
                "x": ("X",),
                "k": ("K", "k"),
                "axis": ("axis",),
                "largest": ("largest",),
                "sorted": ("sorted",),
            },
            results={"out": "Out", "indices": "Indices"},
        ),
        b.Spelling(
            format="legacy",
            op="top_k",
            sources={
                "x": ("X",),
                "k": ("K", "k"),
                "axis": ("axis",),
                "largest": ("largest",),
                "sorted": ("sorted",),
            },
            results={"out": "Out", "indices": "Indices"},
            sets=("always_by_heap",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("always_by_heap",),
)

FILES = ("specs/ops/search/topk.yaml",)
LINES = {"translate": "34 33 35 36 37 40 42 45 47 48 49", "output_dtypes": "21 22"}
