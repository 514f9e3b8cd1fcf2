"""Generated from index/scatter.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, index: b.Tensor, updates: b.Tensor, overwrite: bool) -> list[b.Value]:
    """Replaces the rows that an index names, by the last update of each or by their sum."""
    b.rule("scatter/general")
    rows: b.Value = Reshape(index, [-1])
    slices: b.Value = (
        indexing.cropped_like(updates, rows, [0])
        if index.rank
        else Reshape(updates, [1] + x.shape[1:])
    )
    return [indexing.scattered_slices(x, rows, slices, 0, "none" if overwrite else "sum", False)]


def output_dtypes(
    x: b.Tensor, index: b.Tensor, updates: b.Tensor, overwrite: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="scatter",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "index": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "updates": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "overwrite": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="scatter",
            sources={
                "x": ("x",),
                "index": ("index",),
                "updates": ("updates",),
                "overwrite": ("overwrite",),
            },
            results={"out": "0"},
            operands=("x", "index", "updates"),
        ),
        b.Spelling(
            format="legacy",
            op="scatter",
            sources={
                "x": ("X",),
                "index": ("Ids",),
                "updates": ("Updates",),
                "overwrite": ("overwrite",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/index/scatter.yaml",)
LINES = {"translate": "20 22 24 26", "output_dtypes": "13"}
