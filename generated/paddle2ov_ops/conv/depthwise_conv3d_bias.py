"""Generated from conv/depthwise_conv3d_bias.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import broadcast, convolution, images


def translate(
    input: b.Tensor,
    filter: b.Tensor,
    bias: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
) -> list[b.Value]:
    """Slides filters over each channel of a volume by itself, and adds a bias."""
    if bias is None:
        b.rule("depthwise_conv3d_bias/unbiased")
        convolved: b.Value = convolution.convolve(
            images.from_layout(input, data_format),
            filter,
            strides,
            paddings,
            padding_algorithm,
            dilations,
            groups,
        )
        return [images.to_layout(convolved, data_format)]

    b.rule("depthwise_conv3d_bias/biased")
    convolved = convolution.convolve(
        images.from_layout(input, data_format),
        filter,
        strides,
        paddings,
        padding_algorithm,
        dilations,
        groups,
    )
    return [images.to_layout(convolved + broadcast.align(bias, input.rank, 1), data_format)]


def output_dtypes(
    input: b.Tensor,
    filter: b.Tensor,
    bias: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="depthwise_conv3d_bias",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64), required=False),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0, 0]),
        "padding_algorithm": b.Parameter(type="str", required=False, default="EXPLICIT"),
        "dilations": b.Parameter(type="ints", required=False, default=[1, 1, 1]),
        "groups": b.Parameter(type="int", required=False, default=1),
        "data_format": b.Parameter(type="str", required=False, default="NCDHW"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="depthwise_conv3d_bias",
            sources={
                "input": ("input",),
                "filter": ("filter",),
                "bias": ("bias",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("input", "filter", "bias"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/conv/depthwise_conv3d_bias.yaml", "specs/lib/convolution.yaml")
LINES = {"translate": "17 16 1:22 18 19 1:22 20", "output_dtypes": "1:16"}
