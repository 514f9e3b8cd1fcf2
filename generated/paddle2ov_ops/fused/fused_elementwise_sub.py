"""Generated from fused/fused_elementwise_sub.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import broadcast, fused_layers


def translate(
    x: b.Tensor,
    y: b.Tensor,
    axis: int,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
    fused_output_scale: float,
    fused_unsqueeze2_axes: list[b.Value],
) -> list[b.Value]:
    """Subtracts element by element, then applies the layers that were fused into it."""
    b.rule("fused_elementwise_sub/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    values: b.Value = fused_layers.activated(left - right, fuse_activation, fuse_alpha, fuse_beta)
    return [fused_layers.with_fused_shape(values * fused_output_scale, fused_unsqueeze2_axes, [])]


def output_dtypes(
    x: b.Tensor,
    y: b.Tensor,
    axis: int,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
    fused_output_scale: float,
    fused_unsqueeze2_axes: list[b.Value],
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fused_elementwise_sub",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.bf16)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "fuse_activation": b.Parameter(type="str", required=False, default=""),
        "fuse_alpha": b.Parameter(type="float", required=False, default=0.0),
        "fuse_beta": b.Parameter(type="float", required=False, default=0.0),
        "fused_output_scale": b.Parameter(type="float", required=False, default=1.0),
        "fused_unsqueeze2_axes": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_elementwise_sub",
            sources={
                "x": ("x",),
                "y": ("y",),
                "axis": ("axis",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
                "fused_output_scale": ("fused_output_scale",),
                "fused_unsqueeze2_axes": ("fused_unsqueeze2_axes",),
            },
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="fused_elementwise_sub",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "axis": ("axis",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
                "fused_output_scale": ("fused_output_scale",),
                "fused_unsqueeze2_axes": ("fused_unsqueeze2_axes",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fused_elementwise_sub.yaml", "specs/lib/fused_layers.yaml")
LINES = {"translate": "10 1:22 1:23 7 11", "output_dtypes": "1:17"}
