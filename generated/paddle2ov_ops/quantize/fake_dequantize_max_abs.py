"""Generated from quantize/fake_dequantize_max_abs.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import quantization


def translate(x: b.Tensor, scale: b.Tensor, max_range: float) -> list[b.Value]:
    """Turns steps back into values, where `max_range` steps reach `scale`."""
    b.rule("fake_dequantize_max_abs/general")
    return [b.cast(x, scale.dtype) * (quantization.scale_against(scale, x, -1) / max_range)]


def output_dtypes(x: b.Tensor, scale: b.Tensor, max_range: float) -> list[b.DType]:
    return [scale.dtype]


TRANSLATOR = b.Translator(
    op="fake_dequantize_max_abs",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.i8, b.i16)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16)),
        "max_range": b.Parameter(type="float"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fake_dequantize_max_abs",
            sources={"x": ("x",), "scale": ("scale",), "max_range": ("max_range",)},
            results={"out": "0"},
            operands=("x", "scale"),
        ),
        b.Spelling(
            format="pir",
            op="dequantize_abs_max",
            sources={"x": ("x",), "scale": ("scale",), "max_range": ("max_range",)},
            results={"out": "0"},
            operands=("x", "scale"),
        ),
        b.Spelling(
            format="legacy",
            op="fake_dequantize_max_abs",
            sources={"x": ("X",), "scale": ("Scale",), "max_range": ("max_range",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="dequantize_abs_max",
            sources={"x": ("X",), "scale": ("Scale",), "max_range": ("max_range",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/quantize/fake_dequantize_max_abs.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "11"}
