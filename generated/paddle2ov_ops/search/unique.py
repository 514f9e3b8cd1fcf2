"""Generated from search/unique.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import ordering

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)
Unique = b.Operation("Unique", 10)


def translate(x: b.Tensor, axis: list[b.Value], dtype: b.DType, is_sorted: bool) -> list[b.Value]:
    """The distinct values or slices of a tensor, where each first occurs, and how often."""
    b.rule("unique/general")
    items: b.Value = x if axis else Reshape(x, [-1])
    firsts: b.Value
    groups: b.Value
    sizes: b.Value
    _, firsts, groups, sizes = (
        Unique(ordering.slices_as_rows(x, axis[0]), 0, sorted=True)
        if items.rank > 1
        else Unique(items, sorted=is_sorted)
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
LINES = {"translate": "32 26 28 33 34 35 36", "output_dtypes": "16 17 18 19"}
