"""Generated from search/unique_with_counts.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Unique = b.Operation("Unique", 10)


def translate(x: b.Tensor, dtype: b.DType) -> list[b.Value]:
    """The distinct values of a vector as they first occur, and how often each does."""
    b.rule("unique_with_counts/general")
    values: b.Value
    groups: b.Value
    sizes: b.Value
    values, _, groups, sizes = Unique(x, sorted=False)
    return [values, b.cast(groups, dtype), b.cast(sizes, dtype)]


def output_dtypes(x: b.Tensor, dtype: b.DType) -> list[b.DType]:
    return [x.dtype, dtype, dtype]


TRANSLATOR = b.Translator(
    op="unique_with_counts",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "dtype": b.Parameter(type="dtype", only=[b.i32, b.i64]),
    },
    outputs=("out", "inverse", "counts"),
    spellings=(
        b.Spelling(
            format="legacy",
            op="unique_with_counts",
            sources={"x": ("X",), "dtype": ("dtype",)},
            results={"out": "Out", "inverse": "Index", "counts": "Count"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/unique_with_counts.yaml",)
LINES = {"translate": "19 21 22 23 24", "output_dtypes": "11 12 13"}
