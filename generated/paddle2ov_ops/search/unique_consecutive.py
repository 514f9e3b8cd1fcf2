"""Generated from search/unique_consecutive.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import indexing, ordering

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, axis: list[b.Value], dtype: b.DType) -> list[b.Value]:
    """One value or slice for each run of equal ones, the run of each, and the run lengths."""
    b.rule("unique_consecutive/general")
    items: b.Value = x if axis else Reshape(x, [-1])
    differs: b.Value = ordering.run_starts(
        ordering.slices_as_rows(x, axis[0]) if items.rank > 1 else items, 0
    )
    starts: b.Value = ReduceLogicalOr(differs, [1], keep_dims=False) if items.rank > 1 else differs
    firsts: b.Value = indexing.true_positions(starts)
    integer: b.Value = b.i32 if dtype == b.i32 else b.i64
    return [
        Gather(items, firsts, axis[0] if axis else 0),
        b.cast(ordering.run_numbers(starts, 0), integer),
        b.cast(Concat(firsts, [starts.shape[0]], axis=0)[1:] - firsts, integer),
    ]


def output_dtypes(x: b.Tensor, axis: list[b.Value], dtype: b.DType) -> list[b.DType]:
    return [x.dtype, b.i32 if dtype == b.i32 else b.i64, b.i32 if dtype == b.i32 else b.i64]


TRANSLATOR = b.Translator(
    op="unique_consecutive",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "dtype": b.Parameter(
            type="dtype", required=False, default=b.f32, only=[b.i32, b.i64, b.f32]
        ),
        "return_inverse": b.Parameter(type="bool", required=False, default=False, passed=False),
        "return_counts": b.Parameter(type="bool", required=False, default=False, passed=False),
    },
    outputs=("out", "index", "counts"),
    spellings=(
        b.Spelling(
            format="pir",
            op="unique_consecutive",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "dtype": ("dtype",),
                "return_inverse": ("return_inverse",),
                "return_counts": ("return_counts",),
            },
            results={"out": "0", "index": "1", "counts": "2"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="unique_consecutive",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "dtype": ("dtype",),
                "return_inverse": ("return_inverse",),
                "return_counts": ("return_counts",),
            },
            results={"out": "Out", "index": "Index", "counts": "Counts"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/unique_consecutive.yaml",)
LINES = {"translate": "23 25 26 27 28 29 30 31 32", "output_dtypes": "14 15 16"}
