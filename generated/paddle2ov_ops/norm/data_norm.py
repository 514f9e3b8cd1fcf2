"""Generated from norm/data_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Gather = b.Operation("Gather", 8)
Range = b.Operation("Range", 4)
Sqrt = b.Operation("Sqrt", 1)


def translate(
    x: b.Tensor,
    batch_size: b.Tensor,
    batch_sum: b.Tensor,
    batch_square_sum: b.Tensor,
    scale_w: b.Value,
    bias: b.Value,
    slot_dim: int,
    enable_scale_and_shift: bool,
) -> list[b.Value]:
    """Normalizes each column by the counts, sums and sums of squares that training gathered."""
    if slot_dim <= 0:
        b.rule("data_norm/columns")
        normalized: b.Value = (x - batch_sum / batch_size) * Sqrt(batch_size / batch_square_sum)
        shifted: b.Value = normalized * scale_w + bias if enable_scale_and_shift else normalized
        return [shifted]

    b.rule("data_norm/slots")
    normalized = (x - batch_sum / batch_size) * Sqrt(batch_size / batch_square_sum)
    shifted = normalized * scale_w + bias if enable_scale_and_shift else normalized
    columns: b.Value = Range(0, x.shape[1], 1, output_type=b.i64)
    shows: b.Value = Gather(x, columns - columns % slot_dim, 1)
    return [b.select(b.abs(shows) < 1e-07, 0, shifted)]


def output_dtypes(
    x: b.Tensor,
    batch_size: b.Tensor,
    batch_sum: b.Tensor,
    batch_square_sum: b.Tensor,
    scale_w: b.Value,
    bias: b.Value,
    slot_dim: int,
    enable_scale_and_shift: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="data_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "batch_size": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "batch_sum": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "batch_square_sum": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "scale_w": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "slot_dim": b.Parameter(type="int", required=False, default=-1),
        "enable_scale_and_shift": b.Parameter(type="bool", required=False, default=False),
        "epsilon": b.Parameter(type="float", required=False, default=0.0001, passed=False),
        "summary_decay_rate": b.Parameter(
            type="float", required=False, default=0.9999999, passed=False
        ),
        "sync_stats": b.Parameter(type="bool", required=False, default=False, passed=False),
        "data_layout": b.Parameter(type="str", required=False, default="NCHW", passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="data_norm",
            sources={
                "x": ("X",),
                "batch_size": ("BatchSize",),
                "batch_sum": ("BatchSum",),
                "batch_square_sum": ("BatchSquareSum",),
                "scale_w": ("scale_w",),
                "bias": ("bias",),
                "slot_dim": ("slot_dim",),
                "enable_scale_and_shift": ("enable_scale_and_shift",),
                "epsilon": ("epsilon",),
                "summary_decay_rate": ("summary_decay_rate",),
                "sync_stats": ("sync_stats",),
                "data_layout": ("data_layout",),
            },
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/data_norm.yaml",)
LINES = {"translate": "38 37 33 34 39 40 33 34 42 43 44", "output_dtypes": "22"}
