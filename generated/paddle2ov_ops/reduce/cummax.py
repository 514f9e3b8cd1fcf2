"""Generated from reduce/cummax.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import scans


def translate(x: b.Tensor, axis: int, dtype: b.DType) -> list[b.Value]:
    """The largest value so far along an axis, and where it last stood. NaN beats any number."""
    b.rule("cummax/general")
    values: b.Value
    positions: b.Value
    values, positions = scans.running_extreme(x, "largest", axis, dtype)
    return [values, positions]


def output_dtypes(x: b.Tensor, axis: int, dtype: b.DType) -> list[b.DType]:
    return [x.dtype, dtype]


TRANSLATOR = b.Translator(
    op="cummax",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "dtype": b.Parameter(type="dtype", required=False, default=b.i64),
    },
    outputs=("out", "indices"),
    spellings=(
        b.Spelling(
            format="pir",
            op="cummax",
            sources={"x": ("x",), "axis": ("axis",), "dtype": ("dtype",)},
            results={"out": "0", "indices": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="cummax",
            sources={"x": ("x",), "axis": ("axis",), "dtype": ("dtype",)},
            results={"out": "out", "indices": "indices"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/reduce/cummax.yaml",)
LINES = {"translate": "19 21 22 23", "output_dtypes": "11 12"}
