"""Generated from norm/instance_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization


def translate(x: b.Tensor, scale: b.Value, bias: b.Value, epsilon: float) -> list[b.Value]:
    """Normalizes each channel of each sample over its positions."""
    if x.rank == 2:
        b.rule("instance_norm/one_position")
        per_channel: b.Value = normalization.channel_vector_shape(x, 1)
        return [normalization.scale_and_shift(x * 0, scale, bias, per_channel)]

    b.rule("instance_norm/general")
    per_channel = normalization.channel_vector_shape(x, 1)
    return [
        normalization.scale_and_shift(
            normalization.standardized(x, b.range(2, x.rank), epsilon), scale, bias, per_channel
        )
    ]


def output_dtypes(x: b.Tensor, scale: b.Value, bias: b.Value, epsilon: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="instance_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "epsilon": b.Parameter(type="float", required=False, default=1e-05),
    },
    outputs=("y",),
    spellings=(
        b.Spelling(
            format="pir",
            op="instance_norm",
            sources={"x": ("x",), "scale": ("scale",), "bias": ("bias",), "epsilon": ("epsilon",)},
            results={"y": "0"},
            operands=("x", "scale", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="instance_norm",
            sources={"x": ("X",), "scale": ("Scale",), "bias": ("Bias",), "epsilon": ("epsilon",)},
            results={"y": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/instance_norm.yaml",)
LINES = {"translate": "23 22 19 24 25 19 26", "output_dtypes": "12"}
