"""Generated from detection/roi_align.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import image_rows

ROIAlign = b.Operation("ROIAlign", 9)


def translate(
    x: b.Tensor,
    boxes: b.Tensor,
    boxes_num: b.Value,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
    sampling_ratio: int,
    aligned: bool,
) -> list[b.Value]:
    """Resamples each box of a feature map to a fixed grid, averaging bilinear samples."""
    b.rule("roi_align/general")
    counts: b.Value = image_rows.rows_per_image(boxes, boxes_num)
    images: b.Value = image_rows.image_of_rows(counts, boxes.shape[0])
    alignment: b.Value = "half_pixel_for_nn" if aligned else "asymmetric"
    pooled: b.Value = ROIAlign(
        x,
        boxes,
        images,
        pooled_h=pooled_height,
        pooled_w=pooled_width,
        sampling_ratio=b.max(sampling_ratio, 0),
        spatial_scale=spatial_scale,
        mode="avg",
        aligned_mode=alignment,
    )
    return [b.with_lengths(pooled, counts)]


def output_dtypes(
    x: b.Tensor,
    boxes: b.Tensor,
    boxes_num: b.Value,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
    sampling_ratio: int,
    aligned: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="roi_align",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "boxes": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "boxes_num": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "pooled_height": b.Parameter(type="int", required=False, default=1),
        "pooled_width": b.Parameter(type="int", required=False, default=1),
        "spatial_scale": b.Parameter(type="float", required=False, default=1.0),
        "sampling_ratio": b.Parameter(type="int", required=False, default=-1),
        "aligned": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="roi_align",
            sources={
                "x": ("x",),
                "boxes": ("boxes",),
                "boxes_num": ("boxes_num",),
                "pooled_height": ("pooled_height",),
                "pooled_width": ("pooled_width",),
                "spatial_scale": ("spatial_scale",),
                "sampling_ratio": ("sampling_ratio",),
                "aligned": ("aligned",),
            },
            results={"out": "0"},
            operands=("x", "boxes", "boxes_num"),
        ),
        b.Spelling(
            format="legacy",
            op="roi_align",
            sources={
                "x": ("X",),
                "boxes": ("ROIs",),
                "boxes_num": ("RoisNum",),
                "pooled_height": ("pooled_height",),
                "pooled_width": ("pooled_width",),
                "spatial_scale": ("spatial_scale",),
                "sampling_ratio": ("sampling_ratio",),
                "aligned": ("aligned",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/roi_align.yaml",)
LINES = {"translate": "24 26 27 28 30 33", "output_dtypes": "17"}
