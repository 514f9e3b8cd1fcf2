"""Generated from activation/softmax.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import elementwise


def translate(x: b.Tensor, axis: int) -> list[b.Value]:
    """Exponentiates, and scales the values along an axis so that they add up to 1."""
    b.rule("softmax/general")
    return [elementwise.softmax_along(x, axis)]


def output_dtypes(x: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="softmax",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "data_format": b.Parameter(type="str", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="softmax",
            sources={"x": ("x",), "axis": ("axis",), "data_format": ("data_format",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="softmax",
            sources={"x": ("X",), "axis": ("axis",), "data_format": ("data_format",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/softmax.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "13 14", "output_dtypes": "1:22"}
