"""Generated from quantize/moving_average_abs_max_scale.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b


def translate(x: b.Tensor) -> list[b.Value]:
    """Passes a tensor on, after noting its range in training."""
    b.rule("moving_average_abs_max_scale/general")
    return [x]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="moving_average_abs_max_scale",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "in_accum": b.Parameter(type="tensor", dtypes=(b.f32, b.f16), required=False, passed=False),
        "in_state": b.Parameter(type="tensor", dtypes=(b.f32, b.f16), required=False, passed=False),
        "moving_rate": b.Parameter(type="float", required=False, default=0.9, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="moving_average_abs_max_scale",
            sources={
                "x": ("x",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "moving_rate": ("moving_rate",),
            },
            results={"out": "0"},
            operands=("x", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="pir",
            op="moving_average_abs_max_scale_",
            sources={
                "x": ("x",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "moving_rate": ("moving_rate",),
            },
            results={"out": "0"},
            operands=("x", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="legacy",
            op="moving_average_abs_max_scale",
            sources={
                "x": ("X",),
                "in_accum": ("InAccum",),
                "in_state": ("InState",),
                "moving_rate": ("moving_rate",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/quantize/moving_average_abs_max_scale.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "12"}
