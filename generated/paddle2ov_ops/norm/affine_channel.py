"""Generated from norm/affine_channel.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization


def translate(x: b.Tensor, scale: b.Tensor, bias: b.Tensor, data_layout: str) -> list[b.Value]:
    """Scales and shifts each channel, as a frozen batch normalization does."""
    b.rule("affine_channel/general")
    channel_axis: b.Value = 1 if data_layout == "NCHW" else x.rank - 1
    return [
        normalization.scale_and_shift(
            x, scale, bias, normalization.channel_vector_shape(x, channel_axis)
        )
    ]


def output_dtypes(x: b.Tensor, scale: b.Tensor, bias: b.Tensor, data_layout: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="affine_channel",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "data_layout": b.Parameter(
            type="str", required=False, default="AnyLayout", only=["NCHW", "NHWC", "AnyLayout"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="affine_channel",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "bias": ("bias",),
                "data_layout": ("data_layout",),
            },
            results={"out": "0"},
            operands=("x", "scale", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="affine_channel",
            sources={
                "x": ("X",),
                "scale": ("Scale",),
                "bias": ("Bias",),
                "data_layout": ("data_layout",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/affine_channel.yaml",)
LINES = {"translate": "22 19 23", "output_dtypes": "12"}
