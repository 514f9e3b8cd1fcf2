"""Generated from detection/psroi_pool.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, image_rows

Broadcast = b.Operation("Broadcast", 3)
Ceiling = b.Operation("Ceiling", 1)
Floor = b.Operation("Floor", 1)
Gather = b.Operation("Gather", 8)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
Round = b.Operation("Round", 5)
ScatterUpdate = b.Operation("ScatterUpdate", 3)


def translate(
    x: b.Tensor,
    boxes: b.Tensor,
    boxes_num: b.Value,
    pooled_height: int,
    pooled_width: int,
    output_channels: int,
    spatial_scale: float,
) -> list[b.Value]:
    """Divides each box into a fixed grid, and averages each bin over channels of its own."""
    b.rule("psroi_pool/general")
    counts: b.Value = image_rows.rows_per_image(boxes, boxes_num)
    total: b.Value = boxes.shape[0]
    images: b.Value = image_rows.image_of_rows(counts, total)
    whole: b.Value = Round(boxes, mode="half_away_from_zero")
    rows: b.Value = bin_masks(whole[:, 1:2], whole[:, 3:], pooled_height, x.shape[2], spatial_scale)
    columns: b.Value = bin_masks(
        whole[:, :1], whole[:, 2:3], pooled_width, x.shape[3], spatial_scale
    )
    grid: b.Value = [output_channels, pooled_height, pooled_width]
    planes: b.Value = Reshape(x, [-1, *grid, *x.shape[2:]])
    pooled: b.Value = b.loop(
        lambda i, done: ScatterUpdate(
            done, [i], bin_means(Gather(planes, images[i], 0), rows[i], columns[i])[None], 0
        ),
        total,
        Broadcast(b.const(0, x.dtype), [total, *grid]),
    )
    return [b.with_lengths(pooled, counts)]


def output_dtypes(
    x: b.Tensor,
    boxes: b.Tensor,
    boxes_num: b.Value,
    pooled_height: int,
    pooled_width: int,
    output_channels: int,
    spatial_scale: float,
) -> list[b.DType]:
    return [x.dtype]


def unfused(x: b.Value) -> b.Value:
    """The same values. The CPU plugin would otherwise merge the arithmetic on both sides and round
    it differently, which moves the edges of bins.
    """
    b.rule("psroi_pool.unfused()/general")
    return b.max(x, -1e30)


def bin_masks(
    near: b.Value, far: b.Value, bins: b.Value, extent: b.Value, scale: b.Value
) -> b.Value:
    """Which of `extent` pixels lie in each bin of each box, as [boxes, bins, extent]."""
    b.rule("psroi_pool.bin_masks()/general")
    start: b.Value = unfused(near * scale)
    length: b.Value = b.max(unfused(unfused(far + 1) * scale) - start, 0.1)
    step: b.Value = unfused(b.true_quotient(length, bins))
    edges: b.Value = (unfused(step * b.const(b.range(bins + 1), near.dtype)) + start)[..., None]
    pixels: b.Value = b.cast(arithmetic.count_up(extent, b.i32), near.dtype)
    return (pixels >= Floor(edges[:, :-1])) & (pixels < Ceiling(edges[:, 1:]))


def bin_means(planes: b.Value, rows: b.Value, columns: b.Value) -> b.Value:
    """The mean of each bin of one box, from [channels, rows, columns, height, width]."""
    b.rule("psroi_pool.bin_means()/general")
    inside: b.Value = rows[:, None, :, None] & columns[None, :, None, :]
    area: b.Value = ReduceSum(b.cast(inside, planes.dtype), [2, 3], keep_dims=False)
    return ReduceSum(b.select(inside, planes, 0), [3, 4], keep_dims=False) / b.max(area, 1)


TRANSLATOR = b.Translator(
    op="psroi_pool",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "boxes": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "boxes_num": b.Parameter(type="tensor", dtypes=(b.i32,), required=False),
        "pooled_height": b.Parameter(type="int", required=False, default=1),
        "pooled_width": b.Parameter(type="int", required=False, default=1),
        "output_channels": b.Parameter(type="int", required=False, default=1),
        "spatial_scale": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="psroi_pool",
            sources={
                "x": ("x",),
                "boxes": ("boxes",),
                "boxes_num": ("boxes_num",),
                "pooled_height": ("pooled_height",),
                "pooled_width": ("pooled_width",),
                "output_channels": ("output_channels",),
                "spatial_scale": ("spatial_scale",),
            },
            results={"out": "0"},
            operands=("x", "boxes", "boxes_num"),
        ),
        b.Spelling(
            format="legacy",
            op="psroi_pool",
            sources={
                "x": ("X",),
                "boxes": ("ROIs",),
                "boxes_num": ("RoisNum",),
                "pooled_height": ("pooled_height",),
                "pooled_width": ("pooled_width",),
                "output_channels": ("output_channels",),
                "spatial_scale": ("spatial_scale",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/psroi_pool.yaml",)
LINES = {
    "translate": "64 66 67 68 69 70 71 72 73 75 78",
    "output_dtypes": "16",
    "unfused": "34 35",
    "bin_masks": "48 42 43 44 45 46 49",
    "bin_means": "59 56 57 60",
}
