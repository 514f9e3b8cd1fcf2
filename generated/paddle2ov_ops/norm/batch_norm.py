"""Generated from norm/batch_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization

BatchNormInference = b.Operation("BatchNormInference", 5)
ReduceMean = b.Operation("ReduceMean", 1)
Relu = b.Operation("Relu", 1)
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
    fuse_with_relu: bool,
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
        return [
            rectified(
                BatchNormInference(x, scale, bias, mean, variance, epsilon=epsilon), fuse_with_relu
            )
        ]

    if stored:
        b.rule("batch_norm/stored_statistics")
        per_channel: b.Value = normalization.channel_vector_shape(x, channel_axis)
        factor: b.Value = (1 if scale is None else scale) / Sqrt(variance + epsilon)
        offset: b.Value = (0 if bias is None else bias) - mean * factor
        return [
            rectified(normalization.scale_and_shift(x, factor, offset, per_channel), fuse_with_relu)
        ]

    b.rule("batch_norm/batch_statistics")
    per_channel = normalization.channel_vector_shape(x, channel_axis)
    axes: b.Value = [axis for axis in b.range(x.rank) if axis != channel_axis]
    wide: b.Value = b.cast(x, mean.dtype)
    centred: b.Value = wide - ReduceMean(wide, axes, keep_dims=True)
    batch_variance: b.Value = ReduceMean(centred * centred, axes, keep_dims=False)
    factor = (1 if scale is None else scale) / Sqrt(batch_variance + epsilon)
    return [
        rectified(
            b.cast(normalization.scale_and_shift(centred, factor, bias, per_channel), x.dtype),
            fuse_with_relu,
        )
    ]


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
    fuse_with_relu: bool,
) -> list[b.DType]:
    return [x.dtype]


def rectified(x: b.Value, is_fused: b.Value) -> b.Value:
    """Applies the ReLU that Paddle's optimizer may have fused into the operator."""
    b.rule("batch_norm.rectified()/general")
    return Relu(x) if is_fused else x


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
        "fuse_with_relu": b.Parameter(type="bool", required=False, default=False),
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
                "fuse_with_relu": ("fuse_with_relu",),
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
                "fuse_with_relu": ("fuse_with_relu",),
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
                "fuse_with_relu": ("fuse_with_relu",),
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
                "fuse_with_relu": ("fuse_with_relu",),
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
                "fuse_with_relu": ("fuse_with_relu",),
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
    "translate": "58 59 65 63 68 70 69 60 72 73 74 75 60 77 78 79 80 81 83",
    "output_dtypes": "21",
    "rectified": "54 55",
}
