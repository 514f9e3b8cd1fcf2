"""Generated from conv/conv3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import convolution, images


def translate(
    input: b.Tensor,
    filter: b.Tensor,
    strides: list[b.Value],
    paddings: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
) -> list[b.Value]:
    """Slides filters through a volume."""
    b.rule("conv3d/general")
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


def output_dtypes(
    input: b.Tensor,
    filter: b.Tensor,
    strides: list[b.Value],
    paddings: list[b.Value],
    padding_algorithm: str,
    dilations: list[b.Value],
    groups: int,
    data_format: str,
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="conv3d",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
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
            op="conv3d",
            sources={
                "input": ("input",),
                "filter": ("filter",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("input", "filter"),
        ),
        b.Spelling(
            format="legacy",
            op="conv3d",
            sources={
                "input": ("Input",),
                "filter": ("Filter",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "padding_algorithm": ("padding_algorithm",),
                "dilations": ("dilations",),
                "groups": ("groups",),
                "data_format": ("data_format",),
            },
            results={"out": "Output"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/conv/conv3d.yaml", "specs/lib/convolution.yaml")
LINES = {"translate": "15 1:22 16", "output_dtypes": "1:16"}
