"""Generated from conv/conv3d_transpose.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import broadcast, convolution, images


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
) -> list[b.Value]:
    """Spreads each voxel over a window of a larger volume, weighted by filters."""
    b.rule("conv3d_transpose/general")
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
    return [images.to_layout(biased, data_format)]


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
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="conv3d_transpose",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "output_size": b.Parameter(type="ints", required=False, default=[]),
        "bias": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64), required=False),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0, 0]),
        "output_padding": b.Parameter(type="ints", required=False, default=[]),
        "padding_algorithm": b.Parameter(type="str", required=False, default="EXPLICIT"),
        "dilations": b.Parameter(type="ints", required=False, default=[1, 1, 1]),
        "groups": b.Parameter(type="int", required=False, default=1),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="conv3d_transpose",
            sources={
                "x": ("Input",),
                "filter": ("Filter",),
                "output_size": ("output_size",),
                "bias": ("Bias",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "output_padding": ("output_padding",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
            },
            results={"out": "Output"},
        ),
        b.Spelling(
            format="pir",
            op="conv3d_transpose",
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
            },
            results={"out": "0"},
            operands=("x", "filter"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/conv/conv3d_transpose.yaml", "specs/lib/convolution.yaml")
LINES = {"translate": "15 1:50 1:52 16", "output_dtypes": "1:44"}
