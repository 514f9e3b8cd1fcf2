"""Generated from norm/rms_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization

ReduceMean = b.Operation("ReduceMean", 1)
Sqrt = b.Operation("Sqrt", 1)


def translate(
    x: b.Tensor,
    bias: b.Value,
    residual: b.Value,
    norm_weight: b.Value,
    norm_bias: b.Value,
    epsilon: float,
    begin_norm_axis: int,
    normalized_shape: list[b.Value],
    quant_scale: float,
) -> list[b.Value]:
    """Divides by the root of the mean square over the trailing axes, then scales and shifts."""
    if quant_scale > 0:
        b.rule("rms_norm/quantized")
        raise b.Refusal("it quantizes its result")

    b.rule("rms_norm/general")
    total: b.Value = normalization.with_residual(x, bias, residual, 1)
    first: b.Value = -b.len(normalized_shape) if normalized_shape else begin_norm_axis
    wide: b.Value = total if x.dtype == b.f64 else b.cast(total, b.f32)
    mean_square: b.Value = ReduceMean(wide**2, b.range(x.rank)[first:], keep_dims=True)
    even: b.Value = b.cast(wide * Sqrt(mean_square + epsilon) ** (-1), x.dtype)
    return [
        normalization.scale_and_shift(even, norm_weight, norm_bias, [-1] + x.shape[first:][1:]),
        None if residual is None else total,
    ]


def output_dtypes(
    x: b.Tensor,
    bias: b.Value,
    residual: b.Value,
    norm_weight: b.Value,
    norm_bias: b.Value,
    epsilon: float,
    begin_norm_axis: int,
    normalized_shape: list[b.Value],
    quant_scale: float,
) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="rms_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "residual": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False
        ),
        "norm_weight": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False
        ),
        "norm_bias": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False
        ),
        "epsilon": b.Parameter(type="float", required=False, default=1e-05),
        "begin_norm_axis": b.Parameter(type="int", required=False, default=-1),
        "normalized_shape": b.Parameter(type="ints", required=False, default=[]),
        "quant_scale": b.Parameter(type="float", required=False, default=-1.0),
        "quant_round_type": b.Parameter(type="int", required=False, default=0, passed=False),
        "quant_max_bound": b.Parameter(type="float", required=False, default=0.0, passed=False),
        "quant_min_bound": b.Parameter(type="float", required=False, default=0.0, passed=False),
    },
    outputs=("out", "residual_out"),
    spellings=(
        b.Spelling(
            format="pir",
            op="rms_norm",
            sources={
                "x": ("x",),
                "bias": ("bias",),
                "residual": ("residual",),
                "norm_weight": ("norm_weight",),
                "norm_bias": ("norm_bias",),
                "epsilon": ("epsilon",),
                "begin_norm_axis": ("begin_norm_axis",),
                "normalized_shape": ("normalized_shape",),
                "quant_scale": ("quant_scale",),
                "quant_round_type": ("quant_round_type",),
                "quant_max_bound": ("quant_max_bound",),
                "quant_min_bound": ("quant_min_bound",),
            },
            results={"out": "0", "residual_out": "1"},
            operands=("x", "bias", "residual", "norm_weight", "norm_bias"),
            until=(3, 3),
        ),
        b.Spelling(
            format="pir",
            op="fused_rms_norm_quant",
            sources={
                "x": ("x",),
                "bias": ("bias",),
                "residual": ("residual",),
                "norm_weight": ("norm_weight",),
                "norm_bias": ("norm_bias",),
                "epsilon": ("epsilon",),
                "begin_norm_axis": ("begin_norm_axis",),
                "normalized_shape": ("normalized_shape",),
                "quant_scale": ("quant_scale",),
                "quant_round_type": ("quant_round_type",),
                "quant_max_bound": ("quant_max_bound",),
                "quant_min_bound": ("quant_min_bound",),
            },
            results={"out": "0", "residual_out": "1"},
            operands=("x", "bias", "residual", "norm_weight", "norm_bias"),
        ),
        b.Spelling(
            format="pir",
            op="rms_norm",
            sources={
                "x": ("x",),
                "bias": ("bias",),
                "residual": ("residual",),
                "norm_weight": ("scale",),
                "norm_bias": ("norm_bias",),
                "epsilon": ("epsilon",),
                "begin_norm_axis": ("begin_norm_axis",),
                "normalized_shape": ("normalized_shape",),
                "quant_scale": ("quant_scale",),
                "quant_round_type": ("quant_round_type",),
                "quant_max_bound": ("quant_max_bound",),
                "quant_min_bound": ("quant_min_bound",),
            },
            results={"out": "0"},
            operands=("x", "scale"),
            since=(3, 3),
        ),
        b.Spelling(
            format="legacy",
            op="rms_norm",
            sources={
                "x": ("x",),
                "bias": ("bias",),
                "residual": ("residual",),
                "norm_weight": ("norm_weight",),
                "norm_bias": ("norm_bias",),
                "epsilon": ("epsilon",),
                "begin_norm_axis": ("begin_norm_axis",),
                "normalized_shape": ("normalized_shape",),
                "quant_scale": ("quant_scale",),
                "quant_round_type": ("quant_round_type",),
                "quant_max_bound": ("quant_max_bound",),
                "quant_min_bound": ("quant_min_bound",),
            },
            results={"out": "out", "residual_out": "residual_out"},
            until=(3, 3),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/rms_norm.yaml",)
LINES = {"translate": "39 38 40 41 31 32 33 34 35 42 43", "output_dtypes": "21 22"}
