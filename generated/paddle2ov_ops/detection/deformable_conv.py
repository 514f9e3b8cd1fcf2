"""Generated from detection/deformable_conv.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

DeformableConvolution = b.Operation("DeformableConvolution", 8)


def translate(
    x: b.Tensor,
    offset: b.Tensor,
    filter: b.Tensor,
    mask: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    dilations: list[b.Value],
    deformable_groups: int,
    groups: int,
) -> list[b.Value]:
    """A convolution whose taps are moved by predicted offsets, and weighted by a mask if given."""
    b.rule("deformable_conv/general")
    operands: b.Value = [x, offset, filter, mask]
    return [
        DeformableConvolution(
            *operands,
            strides=strides,
            pads_begin=paddings,
            pads_end=paddings,
            dilations=dilations,
            group=groups,
            deformable_group=deformable_groups,
            bilinear_interpolation_pad=True,
        )
    ]


def output_dtypes(
    x: b.Tensor,
    offset: b.Tensor,
    filter: b.Tensor,
    mask: b.Value,
    strides: list[b.Value],
    paddings: list[b.Value],
    dilations: list[b.Value],
    deformable_groups: int,
    groups: int,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="deformable_conv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "offset": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "mask": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0]),
        "dilations": b.Parameter(type="ints", required=False, default=[1, 1]),
        "deformable_groups": b.Parameter(type="int", required=False, default=1),
        "groups": b.Parameter(type="int", required=False, default=1),
        "im2col_step": b.Parameter(type="int", required=False, default=64, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="deformable_conv",
            sources={
                "x": ("x",),
                "offset": ("offset",),
                "filter": ("filter",),
                "mask": ("mask",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "dilations": ("dilations",),
                "deformable_groups": ("deformable_groups",),
                "groups": ("groups",),
                "im2col_step": ("im2col_step",),
            },
            results={"out": "0"},
            operands=("x", "offset", "filter", "mask"),
        ),
        b.Spelling(
            format="legacy",
            op="deformable_conv",
            sources={
                "x": ("Input",),
                "offset": ("Offset",),
                "filter": ("Filter",),
                "mask": ("Mask",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "dilations": ("dilations",),
                "deformable_groups": ("deformable_groups",),
                "groups": ("groups",),
                "im2col_step": ("im2col_step",),
            },
            results={"out": "Output"},
        ),
        b.Spelling(
            format="legacy",
            op="deformable_conv_v1",
            sources={
                "x": ("Input",),
                "offset": ("Offset",),
                "filter": ("Filter",),
                "mask": (),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "dilations": ("dilations",),
                "deformable_groups": ("deformable_groups",),
                "groups": ("groups",),
                "im2col_step": ("im2col_step",),
            },
            results={"out": "Output"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/deformable_conv.yaml",)
LINES = {"translate": "28 30 32", "output_dtypes": "19"}
