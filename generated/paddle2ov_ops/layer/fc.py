"""Generated from layer/fc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fused_layers, normalization, products

Relu = b.Operation("Relu", 1)


def translate(
    input: b.Tensor,
    w: b.Tensor,
    bias: b.Value,
    in_num_col_dims: int,
    activation_type: str,
    padding_weights: bool,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
    fused_output_scale: float,
    fused_reshape2_shape: list[b.Value],
) -> list[b.Value]:
    """A fully connected layer over the trailing axes, and what was fused into it."""
    b.rule("fc/general")
    matrix: b.Value = w[:-4, :-4] if padding_weights else w
    sums: b.Value = normalization.scale_and_shift(
        products.flattened_product(input, matrix, in_num_col_dims), None, bias, [-1]
    )
    rectified: b.Value = Relu(sums) if activation_type == "relu" else sums
    values: b.Value = (
        fused_layers.activated(rectified, fuse_activation, fuse_alpha, fuse_beta)
        * fused_output_scale
    )
    return [fused_layers.with_fused_shape(values, [], fused_reshape2_shape)]


def output_dtypes(
    input: b.Tensor,
    w: b.Tensor,
    bias: b.Value,
    in_num_col_dims: int,
    activation_type: str,
    padding_weights: bool,
    fuse_activation: str,
    fuse_alpha: float,
    fuse_beta: float,
    fused_output_scale: float,
    fused_reshape2_shape: list[b.Value],
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="fc",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "w": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "in_num_col_dims": b.Parameter(type="int", required=False, default=1),
        "activation_type": b.Parameter(type="str", required=False, default="", only=["", "relu"]),
        "padding_weights": b.Parameter(type="bool", required=False, default=False),
        "fuse_activation": b.Parameter(type="str", required=False, default=""),
        "fuse_alpha": b.Parameter(type="float", required=False, default=0.0),
        "fuse_beta": b.Parameter(type="float", required=False, default=0.0),
        "fused_output_scale": b.Parameter(type="float", required=False, default=1.0),
        "fused_reshape2_shape": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fc",
            sources={
                "input": ("input",),
                "w": ("w",),
                "bias": ("bias",),
                "in_num_col_dims": ("in_num_col_dims",),
                "activation_type": ("activation_type",),
                "padding_weights": ("padding_weights",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
                "fused_output_scale": ("fused_output_scale",),
                "fused_reshape2_shape": ("fused_reshape2_shape",),
            },
            results={"out": "0"},
            operands=("input", "w", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="fc",
            sources={
                "input": ("Input",),
                "w": ("W",),
                "bias": ("Bias",),
                "in_num_col_dims": ("in_num_col_dims",),
                "activation_type": ("activation_type",),
                "padding_weights": ("padding_weights",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
                "fused_output_scale": ("fused_output_scale",),
                "fused_reshape2_shape": ("fused_reshape2_shape",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/fc.yaml",)
LINES = {"translate": "35 29 30 31 32 36", "output_dtypes": "22"}
