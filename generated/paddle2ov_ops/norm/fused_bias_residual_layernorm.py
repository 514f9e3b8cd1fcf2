"""Generated from norm/fused_bias_residual_layernorm.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import normalization


def translate(
    x: b.Tensor,
    bias: b.Value,
    residual: b.Value,
    norm_weight: b.Value,
    norm_bias: b.Value,
    epsilon: float,
    residual_alpha: float,
    begin_norm_axis: int,
    quant_scale: float,
) -> list[b.Value]:
    """Adds a bias and a scaled residual, then normalizes as `layer_norm` does."""
    if quant_scale > 0:
        b.rule("fused_bias_residual_layernorm/quantized")
        raise b.Refusal("it quantizes its result")

    if norm_weight is None and norm_bias is None:
        b.rule("fused_bias_residual_layernorm/sum_only")
        total: b.Value = normalization.with_residual(x, bias, residual, residual_alpha)
        return [total, None]

    b.rule("fused_bias_residual_layernorm/general")
    total = normalization.with_residual(x, bias, residual, residual_alpha)
    even: b.Value = normalization.standardized(total, b.range(x.rank)[begin_norm_axis:], epsilon)
    return [
        normalization.scale_and_shift(
            even, norm_weight, norm_bias, [-1] + x.shape[begin_norm_axis:][1:]
        ),
        None if residual is None else total,
    ]


def output_dtypes(
    x: b.Tensor,
    bias: b.Value,
    residual: b.Value,
    norm_weight: b.Value,
    norm_bias: b.Value,
    epsilon: float,
    residual_alpha: float,
    begin_norm_axis: int,
    quant_scale: float,
) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="fused_bias_residual_layernorm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16), required=False),
        "residual": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16), required=False),
        "norm_weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16), required=False),
        "norm_bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f16, b.bf16), required=False),
        "epsilon": b.Parameter(type="float", required=False, default=1e-05),
        "residual_alpha": b.Parameter(type="float", required=False, default=1.0),
        "begin_norm_axis": b.Parameter(type="int", required=False, default=1),
        "quant_scale": b.Parameter(type="float", required=False, default=-1.0),
        "quant_round_type": b.Parameter(type="int", required=False, default=0, passed=False),
        "quant_max_bound": b.Parameter(type="float", required=False, default=0.0, passed=False),
        "quant_min_bound": b.Parameter(type="float", required=False, default=0.0, passed=False),
    },
    outputs=("out", "residual_out"),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_bias_residual_layernorm",
            sources={
                "x": ("x",),
                "bias": ("bias",),
                "residual": ("residual",),
                "norm_weight": ("norm_weight",),
                "norm_bias": ("norm_bias",),
                "epsilon": ("epsilon",),
                "residual_alpha": ("residual_alpha",),
                "begin_norm_axis": ("begin_norm_axis",),
                "quant_scale": ("quant_scale",),
                "quant_round_type": ("quant_round_type",),
                "quant_max_bound": ("quant_max_bound",),
                "quant_min_bound": ("quant_min_bound",),
            },
            results={"out": "0", "residual_out": "1"},
            operands=("x", "bias", "residual", "norm_weight", "norm_bias"),
        ),
        b.Spelling(
            format="legacy",
            op="fused_bias_residual_layernorm",
            sources={
                "x": ("x",),
                "bias": ("bias",),
                "residual": ("residual",),
                "norm_weight": ("norm_weight",),
                "norm_bias": ("norm_bias",),
                "epsilon": ("epsilon",),
                "residual_alpha": ("residual_alpha",),
                "begin_norm_axis": ("begin_norm_axis",),
                "quant_scale": ("quant_scale",),
                "quant_round_type": ("quant_round_type",),
                "quant_max_bound": ("quant_max_bound",),
                "quant_min_bound": ("quant_min_bound",),
            },
            results={"out": "out", "residual_out": "residual_out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/fused_bias_residual_layernorm.yaml",)
LINES = {"translate": "33 32 34 36 35 28 37 38 39 28 29 40 41", "output_dtypes": "20 21"}
