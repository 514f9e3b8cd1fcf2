"""Generated from activation/thresholded_relu.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b


def translate(x: b.Tensor, threshold: float, value: float) -> list[b.Value]:
    """Replaces the values up to a threshold with a fixed one."""
    b.rule("thresholded_relu/general")
    return [b.select(x > -b.INF, b.select(x <= threshold, value, x), b.NAN)]


def output_dtypes(x: b.Tensor, threshold: float, value: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="thresholded_relu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=1.0),
        "value": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="thresholded_relu",
            sources={"x": ("x",), "threshold": ("threshold",), "value": ("value",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="thresholded_relu",
            sources={"x": ("X",), "threshold": ("threshold",), "value": ("value",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/thresholded_relu.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "11 12", "output_dtypes": "1:22"}
