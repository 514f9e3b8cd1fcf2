"""Generated from index/index_add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing


def translate(x: b.Tensor, index: b.Tensor, add_value: b.Tensor, axis: int) -> list[b.Value]:
    """Adds slices to those along an axis that a vector of indices names."""
    b.rule("index_add/general")
    return [indexing.scattered_slices(x, index, add_value, axis, "sum", True)]


def output_dtypes(x: b.Tensor, index: b.Tensor, add_value: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="index_add",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "index": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "add_value": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "axis": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="index_add",
            sources={
                "x": ("x",),
                "index": ("index",),
                "add_value": ("add_value",),
                "axis": ("axis",),
            },
            results={"out": "0"},
            operands=("x", "index", "add_value"),
        ),
        b.Spelling(
            format="legacy",
            op="index_add",
            sources={
                "x": ("X",),
                "index": ("Index",),
                "add_value": ("AddValue",),
                "axis": ("axis",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/index/index_add.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "12"}
