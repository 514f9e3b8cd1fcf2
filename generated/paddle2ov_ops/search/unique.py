"""Generated from search/unique.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing, ordering

Gather = b.Operation("Gather", 8)


def translate(x: b.Tensor, axis: list[b.Value], dtype: b.DType, is_sorted: bool) -> list[b.Value]:
    """The distinct values or slices of a tensor, where each first occurs, and how often."""
    b.rule("unique/general")
    items: b.Value = x if axis else indexing.index_vector(x)
    firsts: b.Value
    groups: b.Value
    sizes: b.Value
    firsts, groups, sizes = (
        sorted_distinct_rows(ordering.slices_as_rows(x, axis[0]))
        if items.rank > 1
        else ordering.sorted_distinct(items)
        if is_sorted
        else ordering.distinct_as_met(items)
    )
    return [
        Gather(items, firsts, axis[0] if axis else 0),
        b.cast(firsts, dtype),
        b.cast(groups, dtype),
        b.cast(sizes, dtype),
    ]


def output_dtypes(
    x: b.Tensor, axis: list[b.Value], dtype: b.DType, is_sorted: bool
) -> list[b.DType]:
    return [x.dtype, dtype, dtype, dtype]


def sorted_distinct_rows(rows: b.Value) -> b.Value:
    """`distinct_groups` for the rows of a matrix, by a stable sort on each column."""
    b.rule("unique.sorted_distinct_rows()/general")
    order: b.Value = b.loop(
        lambda i, so_far: Gather(
            so_far,
            ordering.sorting_positions(Gather(rows[:, -1 - i], so_far, 0), 0, False, True),
            0,
        ),
        rows.shape[1],
        arithmetic.count_up(rows.shape[0], b.i64),
    )
    return ordering.distinct_groups(order, ordering.row_run_starts(Gather(rows, order, 0)))


TRANSLATOR = b.Translator(
    op="unique",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "dtype": b.Parameter(type="dtype", required=False, default=b.i64, only=[b.i32, b.i64]),
        "is_sorted": b.Parameter(type="bool", required=False, default=False),
        "return_index": b.Parameter(type="bool", required=False, default=False, passed=False),
        "return_inverse": b.Parameter(type="bool", required=False, default=False, passed=False),
        "return_counts": b.Parameter(type="bool", required=False, default=False, passed=False),
    },
    outputs=("out", "indices", "inverse", "counts"),
    spellings=(
        b.Spelling(
            format="pir",
            op="unique",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "dtype": ("dtype",),
                "is_sorted": ("is_sorted",),
                "return_index": ("return_index",),
                "return_inverse": ("return_inverse",),
                "return_counts": ("return_counts",),
            },
            results={"out": "0", "indices": "1", "inverse": "2", "counts": "3"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="unique",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "dtype": ("dtype",),
                "is_sorted": ("is_sorted",),
                "return_index": ("return_index",),
                "return_inverse": ("return_inverse",),
                "return_counts": ("return_counts",),
            },
            results={"out": "Out", "indices": "Indices", "inverse": "Index", "counts": "Counts"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/unique.yaml",)
LINES = {
    "translate": "48 42 44 49 50 51 52",
    "output_dtypes": "18 19 20 21",
    "sorted_distinct_rows": "38 34 39",
}
