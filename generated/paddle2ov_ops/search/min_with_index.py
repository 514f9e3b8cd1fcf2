"""Generated from search/min_with_index.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import ordering


def translate(x: b.Tensor, dim: int, keepdim: bool, flatten: bool) -> list[b.Value]:
    """The smallest value along an axis, and where it first occurs."""
    b.rule("min_with_index/general")
    found: b.Value = ordering.extreme_and_position(x, dim, "min", keepdim, flatten)
    return [found[0], found[1]]


def output_dtypes(x: b.Tensor, dim: int, keepdim: bool, flatten: bool) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="min_with_index",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.i32, b.i64, b.i16, b.u8)),
        "dim": b.Parameter(type="int"),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
        "flatten": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("values", "indices"),
    spellings=(
        b.Spelling(
            format="pir",
            op="min_with_index",
            sources={
                "x": ("x",),
                "dim": ("dim",),
                "keepdim": ("keepdim",),
                "flatten": ("flatten",),
            },
            results={"values": "0", "indices": "1"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/min_with_index.yaml", "specs/lib/ordering.yaml")
LINES = {"translate": "8 10 11 12", "output_dtypes": "1:35 1:36"}
