"""Generated from norm/batch_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization

BatchNormInference = b.Operation("BatchNormInference", 5)
ReduceMean = b.Operation("ReduceMean", 1)
Sqrt = b.Operation("Sqrt", 1)


def translate(
    x: b.Tensor,
    mean: b.Tensor,
    variance: b.Tensor,
    scale: b.Value,
    bias: b.Value,
    is_test: bool,
    epsilon: float,
    data_format: str,
    use_global_stats: bool,
    trainable_statistics: bool,
) -> list[b.Value]:
    """Normalizes each channel by its stored statistics, or by those of the batch."""
    stored: b.Value = use_global_stats or (is_test and (not trainable_statistics))
    channel_axis: b.Value = 1 if data_format == "NCHW" else x.rank - 1
    if (
        stored
        and channel_axis == 1
        and (scale is not None)
        and (bias is not None)
        and (x.dtype == mean.dtype)
    ):
        b.rule("batch_norm/channels_first")
        return [BatchNormInference(x, scale, bias, mean, variance, epsilon=epsilon)]

    if stored:
        b.rule("batch_norm/stored_statistics")
        per_channel: b.Value = normalization.channel_vector_shape(x, channel_axis)
        factor: b.Value = (1 if scale is None else scale) / Sqrt(variance + epsilon)
        offset: b.Value = (0 if bias is None else bias) - mean * factor
        return [normalization.scale_and_shift(x, factor, offset, per_channel)]

    b.rule("batch_norm/batch_statistics")
    per_channel = normalization.channel_vector_shape(x, channel_axis)
    axes: b.Value = [axis for axis in b.range(x.rank) if axis != channel_axis]
    wide: b.Value = b.cast(x, mean.dtype)
    centred: b.Value = wide - ReduceMean(wide, axes, keep_dims=True)
    batch_variance: b.Value = ReduceMean(centred * centred, axes, keep_dims=False)
    factor = (1 if scale is None else scale) / Sqrt(batch_variance + epsilon)
    return [b.cast(normalization.scale_and_shift(centred, factor, bias, per_channel), x.dtype)]


def output_dtypes(
    x: b.Tensor,
    mean: b.Tensor,
    variance: b.Tensor,
    scale: b.Value,
    bias: b.Value,
    is_test: bool,
    epsilon: float,
    data_format: str,
    use_global_stats: bool,
    trainable_statistics: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="batch_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "mean": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "variance": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "is_test": b.Parameter(type="bool", required=False, default=False),
        "momentum": b.Parameter(type="float", required=False, default=0.9, passed=False),
        "epsilon": b.Parameter(type="float", required=False, default=1e-05),
        "data_format": b.Parameter(
            type="str", required=False, default="NCHW", only=["NCHW", "NHWC"]
        ),
        "use_global_stats": b.Parameter(type="bool", required=False, default=False),
        "trainable_statistics": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="batch_norm",
            sources={
                "x": ("x",),
                "mean": ("mean",),
                "variance": ("variance",),
                "scale": ("scale",),
                "bias": ("bias",),
                "is_test": ("is_test",),
                "momentum": ("momentum",),
                "epsilon": ("epsilon",),
                "data_format": ("data_format",),
                "use_global_stats": ("use_global_stats",),
                "trainable_statistics": ("trainable_statistics",),
            },
            results={"out": "0"},
            operands=("x", "mean", "variance", "scale", "bias"),
        ),
        b.Spelling(
            format="pir",
            op="batch_norm_",
            sources={
                "x": ("x",),
                "mean": ("mean",),
                "variance": ("variance",),
                "scale": ("scale",),
                "bias": ("bias",),
                "is_test": ("is_test",),
                "momentum": ("momentum",),
                "epsilon": ("epsilon",),
                "data_format": ("data_format",),
                "use_global_stats": ("use_global_stats",),
                "trainable_statistics": ("trainable_statistics",),
            },
            results={"out": "0"},
            operands=("x", "mean", "variance", "scale", "bias"),
        ),
        b.Spelling(
            format="pir",
            op="sync_batch_norm_",
            sources={
                "x": ("x",),
                "mean": ("mean",),
                "variance": ("variance",),
                "scale": ("scale",),
                "bias": ("bias",),
                "is_test": ("is_test",),
                "momentum": ("momentum",),
                "epsilon": ("epsilon",),
                "data_format": ("data_format",),
                "use_global_stats": ("use_global_stats",),
                "trainable_statistics": ("trainable_statistics",),
            },
            results={"out": "0"},
            operands=("x", "mean", "variance", "scale", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="batch_norm",
            sources={
                "x": ("X",),
                "mean": ("Mean",),
                "variance": ("Variance",),
                "scale": ("Scale",),
                "bias": ("Bias",),
                "is_test": ("is_test",),
                "momentum": ("MomentumTensor", "momentum"),
                "epsilon": ("epsilon",),
                "data_format": ("data_layout",),
                "use_global_stats": ("use_global_stats",),
                "trainable_statistics": ("trainable_statistics",),
            },
            results={"out": "Y"},
        ),
        b.Spelling(
            format="legacy",
            op="sync_batch_norm",
            sources={
                "x": ("X",),
                "mean": ("Mean",),
                "variance": ("Variance",),
                "scale": ("Scale",),
                "bias": ("Bias",),
                "is_test": ("is_test",),
                "momentum": ("MomentumTensor", "momentum"),
                "epsilon": ("epsilon",),
                "data_format": ("data_layout",),
                "use_global_stats": ("use_global_stats",),
                "trainable_statistics": ("trainable_statistics",),
            },
            results={"out": "Y"},
            registered=False,
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/batch_norm.yaml",)
LINES = {
    "translate": "48 49 55 53 57 59 58 50 61 62 63 64 50 66 67 68 69 70 71",
    "output_dtypes": "20",
}
