"""Generated from search/topk.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

TopK = b.Operation("TopK", 11)


def translate(x: b.Tensor, k: b.Value, axis: int, largest: bool) -> list[b.Value]:
    """The k largest or smallest values along an axis, and their positions."""
    if x.rank == 0:
        b.rule("topk/scalar")
        return [x, b.const(0, b.i64)]

    b.rule("topk/general")
    values: b.Value
    positions: b.Value
    values, positions = TopK(
        x,
        k,
        axis=axis,
        mode="max" if largest else "min",
        sort="value",
        index_element_type=b.i64,
        stable=b.known(k) and k <= 16,
    )
    has_enough: b.Value = not b.known(k) or k == 0 or x.shape[axis] > 0
    return [
        b.require(has_enough, values, "its axis is empty"),
        b.require(has_enough, positions, "its axis is empty"),
    ]


def output_dtypes(x: b.Tensor, k: b.Value, axis: int, largest: bool) -> list[b.DType]:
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
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/topk.yaml",)
LINES = {"translate": "24 23 25 26 27 31 33 34 35", "output_dtypes": "14 15"}
