"""Generated from search/kthvalue.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Slice = b.Operation("Slice", 8)
TopK = b.Operation("TopK", 11)


def translate(
    x: b.Tensor, k: int, axis: int, keepdim: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The k-th smallest value along an axis, and its position."""
    if x.rank == 0:
        b.rule("kthvalue/scalar")
        return [x, b.const(0, b.i64)]

    b.rule("kthvalue/general")
    lowest: b.Value = TopK(
        x, k, axis=axis, mode="min", sort="value", index_element_type=b.i64, stable=k <= 16
    )
    value: b.Value
    position: b.Value
    value, position = [Slice(part, [k - 1], [k], [1], [axis]) for part in b.each(lowest)]
    dropped: b.Value = [] if keepdim else [axis]
    return [
        indexing.without_indexed_axes(value, dropped, b.recorded_rank(_recorded_out)),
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
LINES = {"translate": "22 21 23 24 25 28 29 30 31 32", "output_dtypes": "13 14"}
