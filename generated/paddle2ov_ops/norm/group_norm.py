"""Generated from norm/group_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization

Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    x: b.Tensor, scale: b.Value, bias: b.Value, epsilon: float, groups: int, data_format: str
) -> list[b.Value]:
    """Normalizes each group of channels of each sample, then scales and shifts each channel."""
    b.rule("group_norm/general")
    channels_last: b.Value = data_format == "NHWC"
    planes: b.Value = Transpose(x, [0, x.rank - 1, *b.range(1, x.rank - 1)]) if channels_last else x
    grouped: b.Value = Reshape(planes, [0, groups, -1], special_zero=True)
    even: b.Value = Reshape(normalization.standardized(grouped, [2], epsilon), planes.shape)
    result: b.Value = normalization.scale_and_shift(
        even, scale, bias, normalization.channel_vector_shape(x, 1)
    )
    return [Transpose(result, [0, *b.range(2, x.rank), 1]) if channels_last else result]


def output_dtypes(
    x: b.Tensor, scale: b.Value, bias: b.Value, epsilon: float, groups: int, data_format: str
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="group_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "epsilon": b.Parameter(type="float", required=False, default=1e-05),
        "groups": b.Parameter(type="int", required=False, default=-1),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
    },
    outputs=("y",),
    spellings=(
        b.Spelling(
            format="pir",
            op="group_norm",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "bias": ("bias",),
                "epsilon": ("epsilon",),
                "groups": ("groups",),
                "data_format": ("data_format",),
            },
            results={"y": "0"},
            operands=("x", "scale", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="group_norm",
            sources={
                "x": ("X",),
                "scale": ("Scale",),
                "bias": ("Bias",),
                "epsilon": ("epsilon",),
                "groups": ("groups",),
                "data_format": ("data_layout",),
            },
            results={"y": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/group_norm.yaml",)
LINES = {"translate": "29 22 23 24 25 26 30", "output_dtypes": "15"}
