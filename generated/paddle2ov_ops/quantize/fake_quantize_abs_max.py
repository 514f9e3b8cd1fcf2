"""Generated from quantize/fake_quantize_abs_max.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import quantization

ReduceMax = b.Operation("ReduceMax", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, bit_length: int, round_type: int, dequantizes: bool) -> list[b.Value]:
    """Rounds to a grid that reaches the tensor's largest magnitude."""
    b.rule("fake_quantize_abs_max/general")
    largest: b.Value = ReduceMax(b.abs(x), b.range(x.rank), keep_dims=False)
    return [
        quantization.on_grid(x, largest, bit_length, round_type, dequantizes),
        Reshape(largest, [1]),
    ]


def output_dtypes(
    x: b.Tensor, bit_length: int, round_type: int, dequantizes: bool
) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="fake_quantize_abs_max",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "bit_length": b.Parameter(type="int", required=False, default=8),
        "round_type": b.Parameter(type="int", required=False, default=1, only=[0, 1]),
    },
    outputs=("out", "out_scale"),
    spellings=(
        b.Spelling(
            format="pir",
            op="fake_quantize_abs_max",
            sources={"x": ("x",), "bit_length": ("bit_length",), "round_type": ("round_type",)},
            results={"out": "0", "out_scale": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="fake_quantize_dequantize_abs_max",
            sources={"x": ("x",), "bit_length": ("bit_length",), "round_type": ("round_type",)},
            results={"out": "0", "out_scale": "1"},
            operands=("x",),
            sets=("dequantizes",),
        ),
        b.Spelling(
            format="legacy",
            op="fake_quantize_abs_max",
            sources={"x": ("X",), "bit_length": ("bit_length",), "round_type": ("round_type",)},
            results={"out": "Out", "out_scale": "OutScale"},
        ),
        b.Spelling(
            format="legacy",
            op="fake_quantize_dequantize_abs_max",
            sources={"x": ("X",), "bit_length": ("bit_length",), "round_type": ("round_type",)},
            results={"out": "Out", "out_scale": "OutScale"},
            sets=("dequantizes",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("dequantizes",),
)

FILES = ("specs/ops/quantize/fake_quantize_abs_max.yaml",)
LINES = {"translate": "33 30 34 35", "output_dtypes": "12 13"}
