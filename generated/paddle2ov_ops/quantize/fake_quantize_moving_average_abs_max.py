"""Generated from quantize/fake_quantize_moving_average_abs_max.yaml by `nox -s generate`. Edit
that file, not this one.
"""

from paddle2ov import builder as b

from ..lib import quantization


def translate(
    x: b.Tensor,
    in_scale: b.Tensor,
    bit_length: int,
    is_test: bool,
    round_type: int,
    dequantizes: bool,
) -> list[b.Value]:
    """Rounds to a grid that reaches a scale learnt in training."""
    if not is_test:
        b.rule("fake_quantize_moving_average_abs_max/training")
        raise b.Refusal("it was saved in training mode, so each run would move its scale")

    b.rule("fake_quantize_moving_average_abs_max/general")
    return [
        quantization.on_grid(
            x, quantization.scale_against(in_scale, x, -1), bit_length, round_type, dequantizes
        )
    ]


def output_dtypes(
    x: b.Tensor,
    in_scale: b.Tensor,
    bit_length: int,
    is_test: bool,
    round_type: int,
    dequantizes: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fake_quantize_moving_average_abs_max",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "in_scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "in_accum": b.Parameter(type="tensor", dtypes=(b.f32, b.f16), required=False, passed=False),
        "in_state": b.Parameter(type="tensor", dtypes=(b.f32, b.f16), required=False, passed=False),
        "moving_rate": b.Parameter(type="float", required=False, default=0.9, passed=False),
        "bit_length": b.Parameter(type="int", required=False, default=8),
        "is_test": b.Parameter(type="bool", required=False, default=False),
        "round_type": b.Parameter(type="int", required=False, default=1, only=[0, 1]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fake_quantize_moving_average_abs_max",
            sources={
                "x": ("x",),
                "in_scale": ("in_scale",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "moving_rate": ("moving_rate",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "0"},
            operands=("x", "in_scale", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="pir",
            op="fake_quantize_moving_average_abs_max_",
            sources={
                "x": ("x",),
                "in_scale": ("in_scale",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "moving_rate": ("moving_rate",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "0"},
            operands=("x", "in_scale", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="pir",
            op="fake_quantize_dequantize_moving_average_abs_max",
            sources={
                "x": ("x",),
                "in_scale": ("in_scale",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "moving_rate": ("moving_rate",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "0"},
            operands=("x", "in_scale", "in_accum", "in_state"),
            sets=("dequantizes",),
        ),
        b.Spelling(
            format="pir",
            op="fake_quantize_dequantize_moving_average_abs_max_",
            sources={
                "x": ("x",),
                "in_scale": ("in_scale",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "moving_rate": ("moving_rate",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "0"},
            operands=("x", "in_scale", "in_accum", "in_state"),
            sets=("dequantizes",),
        ),
        b.Spelling(
            format="legacy",
            op="fake_quantize_moving_average_abs_max",
            sources={
                "x": ("X",),
                "in_scale": ("InScale",),
                "in_accum": ("InAccum",),
                "in_state": ("InState",),
                "moving_rate": ("moving_rate",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="fake_quantize_dequantize_moving_average_abs_max",
            sources={
                "x": ("X",),
                "in_scale": ("InScale",),
                "in_accum": ("InAccum",),
                "in_state": ("InState",),
                "moving_rate": ("moving_rate",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "Out"},
            sets=("dequantizes",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("dequantizes",),
)

FILES = ("specs/ops/quantize/fake_quantize_moving_average_abs_max.yaml",)
LINES = {"translate": "43 42 44 45 46", "output_dtypes": "16"}
