"""Generated from quantize/fake_quantize_range_abs_max.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

from ..lib import quantization


def translate(
    x: b.Tensor, in_scale: b.Tensor, bit_length: int, is_test: bool, round_type: int
) -> list[b.Value]:
    """Rounds to whole steps of the largest magnitude that the last steps of training saw."""
    if not is_test:
        b.rule("fake_quantize_range_abs_max/training")
        raise b.Refusal("it was saved in training mode, so each run would move its scale")

    b.rule("fake_quantize_range_abs_max/general")
    return [
        quantization.on_grid(
            x, quantization.scale_against(in_scale, x, -1), bit_length, round_type, False
        )
    ]


def output_dtypes(
    x: b.Tensor, in_scale: b.Tensor, bit_length: int, is_test: bool, round_type: int
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fake_quantize_range_abs_max",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "in_scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "iter": b.Parameter(type="tensor", dtypes=(b.i64,), required=False, passed=False),
        "window_size": b.Parameter(type="int", required=False, default=10000, passed=False),
        "bit_length": b.Parameter(type="int", required=False, default=8),
        "is_test": b.Parameter(type="bool", required=False, default=False),
        "round_type": b.Parameter(type="int", required=False, default=1, only=[0, 1]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fake_quantize_range_abs_max",
            sources={
                "x": ("x",),
                "in_scale": ("in_scale",),
                "iter": ("iter",),
                "window_size": ("window_size",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "0"},
            operands=("x", "in_scale", "iter"),
        ),
        b.Spelling(
            format="pir",
            op="fake_quantize_range_abs_max_",
            sources={
                "x": ("x",),
                "in_scale": ("in_scale",),
                "iter": ("iter",),
                "window_size": ("window_size",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "0"},
            operands=("x", "in_scale", "iter"),
        ),
        b.Spelling(
            format="legacy",
            op="fake_quantize_range_abs_max",
            sources={
                "x": ("X",),
                "in_scale": ("InScale",),
                "iter": ("Iter",),
                "window_size": ("window_size",),
                "bit_length": ("bit_length",),
                "is_test": ("is_test",),
                "round_type": ("round_type",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/quantize/fake_quantize_range_abs_max.yaml",)
LINES = {"translate": "24 23 25 26 27", "output_dtypes": "15"}
