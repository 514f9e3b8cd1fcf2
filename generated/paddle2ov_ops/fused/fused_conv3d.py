"""Generated from fused/fused_conv3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, convolution, fused_layers, images


def translate(
    input: b.Tensor,
    filter: b.Tensor,
    bias: b.Value,
    residual_param: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
    fuse_residual_connection: bool,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
) -> list[b.Value]:
    """A 3-D convolution with the bias, the sum and the activation that were fused into it."""
    b.rule("fused_conv3d/general")
    image: b.Value = images.from_layout(input, data_format)
    convolved: b.Value = convolution.convolve(
        image, filter, strides, paddings, padding_algorithm, dilations, groups
    )
    biased: b.Value = images.to_layout(
        convolved if bias is None else convolved + broadcast.align(bias, input.rank, 1), data_format
    )
    summed: b.Value = biased + residual_param if fuse_residual_connection else biased
    return [fused_layers.activated(summed, fuse_activation, fuse_alpha, fuse_beta)]


def output_dtypes(
    input: b.Tensor,
    filter: b.Tensor,
    bias: b.Value,
    residual_param: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
    fuse_residual_connection: bool,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="fused_conv3d",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16), required=False),
        "residual_param": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16), required=False),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0]),
        "padding_algorithm": b.Parameter(type="str", required=False, default="EXPLICIT"),
        "dilations": b.Parameter(type="ints", required=False, default=[1, 1]),
        "groups": b.Parameter(type="int", required=False, default=1),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
        "fuse_residual_connection": b.Parameter(type="bool", required=False, default=False),
        "fuse_activation": b.Parameter(type="str", required=False, default=""),
        "fuse_alpha": b.Parameter(type="float", required=False, default=0.0),
        "fuse_beta": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_conv3d",
            sources={
                "input": ("input",),
                "filter": ("filter",),
                "bias": ("bias",),
                "residual_param": ("residual_param",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
                "fuse_residual_connection": ("fuse_residual_connection",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
            },
            results={"out": "0"},
            operands=("input", "filter", "bias", "residual_param"),
            registered=False,
        ),
        b.Spelling(
            format="legacy",
            op="fused_conv3d",
            sources={
                "input": ("Input",),
                "filter": ("Filter",),
                "bias": ("Bias",),
                "residual_param": ("ResidualData",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
                "fuse_residual_connection": ("fuse_residual_connection",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
            },
            results={"out": "Output"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fused_conv3d.yaml", "specs/lib/fused_layers.yaml")
LINES = {"translate": "7 1:60 1:61 1:63 1:65 8", "output_dtypes": "1:54"}
