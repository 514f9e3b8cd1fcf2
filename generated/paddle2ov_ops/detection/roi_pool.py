"""Generated from detection/roi_pool.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import image_rows

Concat = b.Operation("Concat", 1)
ROIPooling = b.Operation("ROIPooling", 2)


def translate(
    x: b.Tensor,
    boxes: b.Tensor,
    boxes_num: b.Value,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
) -> list[b.Value]:
    """Divides each box of a feature map into a fixed grid, and takes the maximum of each bin."""
    b.rule("roi_pool/general")
    counts: b.Value = image_rows.rows_per_image(boxes, boxes_num)
    images: b.Value = b.cast(image_rows.image_of_rows(counts, boxes.shape[0]), boxes.dtype)
    pooled: b.Value = ROIPooling(
        x,
        Concat(images[:, None], boxes, axis=1),
        output_size=[pooled_height, pooled_width],
        spatial_scale=spatial_scale,
        method="max",
    )
    return [b.with_lengths(pooled, counts)]


def output_dtypes(
    x: b.Tensor,
    boxes: b.Tensor,
    boxes_num: b.Value,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="roi_pool",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "boxes": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "boxes_num": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "pooled_height": b.Parameter(type="int", required=False, default=1),
        "pooled_width": b.Parameter(type="int", required=False, default=1),
        "spatial_scale": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="roi_pool",
            sources={
                "x": ("x",),
                "boxes": ("boxes",),
                "boxes_num": ("boxes_num",),
                "pooled_height": ("pooled_height",),
                "pooled_width": ("pooled_width",),
                "spatial_scale": ("spatial_scale",),
            },
            results={"out": "0"},
            operands=("x", "boxes", "boxes_num"),
        ),
        b.Spelling(
            format="legacy",
            op="roi_pool",
            sources={
                "x": ("X",),
                "boxes": ("ROIs",),
                "boxes_num": ("RoisNum",),
                "pooled_height": ("pooled_height",),
                "pooled_width": ("pooled_width",),
                "spatial_scale": ("spatial_scale",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/roi_pool.yaml",)
LINES = {"translate": "22 24 25 27 29", "output_dtypes": "15"}
