"""Generated from layer/fc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization, products

Relu = b.Operation("Relu", 1)


def translate(
    input: b.Tensor,
    w: b.Tensor,
    bias: b.Value,
    in_num_col_dims: int,
    activation_type: str,
    padding_weights: bool,
) -> list[b.Value]:
    """A fully connected layer over the trailing axes, with an optional ReLU."""
    b.rule("fc/general")
    matrix: b.Value = w[:-4, :-4] if padding_weights else w
    sums: b.Value = normalization.scale_and_shift(
        products.flattened_product(input, matrix, in_num_col_dims), None, bias, [-1]
    )
    return [Relu(sums) if activation_type == "relu" else sums]


def output_dtypes(
    input: b.Tensor,
    w: b.Tensor,
    bias: b.Value,
    in_num_col_dims: int,
    activation_type: str,
    padding_weights: bool,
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
        "fused_output_scale": b.Parameter(
            type="float", required=False, default=1.0, only=[1.0], passed=False
        ),
        "fused_reshape2_shape": b.Parameter(
            type="ints", required=False, default=[], only=[[]], passed=False
        ),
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
LINES = {"translate": "30 26 27 31", "output_dtypes": "19"}
