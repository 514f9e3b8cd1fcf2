"""Generated from fused/conv2d_transpose_bias.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import broadcast, convolution, fused_layers, images


def translate(
    x: b.Tensor,
    filter: b.Tensor,
    output_size: list[b.Value],
    bias: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    output_padding: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
) -> list[b.Value]:
    """A transposed convolution with the bias and the activation that were fused into it."""
    b.rule("conv2d_transpose_bias/general")
    spread: b.Value = convolution.convolve_transposed(
        images.from_layout(x, data_format),
        filter,
        strides,
        paddings,
        padding_algorithm,
        dilations,
        groups,
        output_padding,
        output_size,
    )
    biased: b.Value = spread if bias is None else spread + broadcast.align(bias, x.rank, 1)
    return [
        fused_layers.activated(
            images.to_layout(biased, data_format), fuse_activation, fuse_alpha, fuse_beta
        )
    ]


def output_dtypes(
    x: b.Tensor,
    filter: b.Tensor,
    output_size: list[b.Value],
    bias: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    output_padding: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="conv2d_transpose_bias",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "output_size": b.Parameter(type="ints", required=False, default=[]),
        "bias": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64), required=False),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0]),
        "output_padding": b.Parameter(type="ints", required=False, default=[]),
        "padding_algorithm": b.Parameter(type="str", required=False, default="EXPLICIT"),
        "dilations": b.Parameter(type="ints", required=False, default=[1, 1]),
        "groups": b.Parameter(type="int", required=False, default=1),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
        "fuse_activation": b.Parameter(type="str", required=False, default=""),
        "fuse_alpha": b.Parameter(type="float", required=False, default=0.0),
        "fuse_beta": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="conv2d_transpose_bias",
            sources={
                "x": ("x",),
                "filter": ("filter",),
                "output_size": ("output_size",),
                "bias": ("bias",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "output_padding": ("output_padding",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
            },
            results={"out": "0"},
            operands=("x", "filter", "bias", "output_size"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/conv2d_transpose_bias.yaml", "specs/lib/convolution.yaml")
LINES = {"translate": "16 1:50 1:52 17", "output_dtypes": "1:44"}
