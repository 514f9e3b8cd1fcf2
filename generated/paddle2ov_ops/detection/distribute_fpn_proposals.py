"""Generated from detection/distribute_fpn_proposals.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes, image_rows

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
NonZero = b.Operation("NonZero", 3)
ReduceSum = b.Operation("ReduceSum", 1)
ScatterUpdate = b.Operation("ScatterUpdate", 3)
Sqrt = b.Operation("Sqrt", 1)


def translate(
    fpn_rois: b.Tensor,
    rois_num: b.Value,
    min_level: int,
    max_level: int,
    refer_level: int,
    refer_scale: int,
    pixel_offset: bool,
) -> list[b.Value]:
    """Sorts regions into the levels of a feature pyramid by their size."""
    b.rule("distribute_fpn_proposals/general")
    counts: b.Value = image_rows.rows_per_image(fpn_rois, rois_num)
    images: b.Value = image_rows.image_of_rows(counts, fpn_rois.shape[0])
    size: b.Value = Sqrt(boxes.box_area(fpn_rois, 1 if pixel_offset else 0))
    least_sizes: b.Value = [
        0,
        *[
            (2.0 ** (level - refer_level) - 1e-06) * refer_scale
            for level in b.range(min_level + 1, max_level + 1)
        ],
    ]
    reached: b.Value = ReduceSum(
        b.cast(size[:, None] >= b.const(least_sizes, size.dtype), b.i32), [1], keep_dims=False
    )
    members: b.Value = [
        NonZero(reached == i + 1, output_type=b.i32)[0] for i in b.range(b.len(least_sizes))
    ]
    found: b.Value = [
        image_rows.count_by_image(Gather(images, rows, 0), counts.shape[0])
        for rows in b.each(members)
    ]
    in_order: b.Value = arithmetic.count_up(fpn_rois.shape[0], b.i32)
    return [
        [
            b.with_lengths(Gather(fpn_rois, rows, 0), lengths)
            for rows, lengths in b.zip(members, found)
        ],
        found,
        ScatterUpdate(in_order, Concat(*members, axis=0), in_order, 0)[:, None],
    ]


def output_dtypes(
    fpn_rois: b.Tensor,
    rois_num: b.Value,
    min_level: int,
    max_level: int,
    refer_level: int,
    refer_scale: int,
    pixel_offset: bool,
) -> list[b.DType]:
    return [fpn_rois.dtype, b.i32, b.i32]


TRANSLATOR = b.Translator(
    op="distribute_fpn_proposals",
    parameters={
        "fpn_rois": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "rois_num": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "min_level": b.Parameter(type="int"),
        "max_level": b.Parameter(type="int"),
        "refer_level": b.Parameter(type="int"),
        "refer_scale": b.Parameter(type="int"),
        "pixel_offset": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("multi_fpn_rois", "multi_level_rois_num", "restore_index"),
    spellings=(
        b.Spelling(
            format="pir",
            op="distribute_fpn_proposals",
            sources={
                "fpn_rois": ("fpn_rois",),
                "rois_num": ("rois_num",),
                "min_level": ("min_level",),
                "max_level": ("max_level",),
                "refer_level": ("refer_level",),
                "refer_scale": ("refer_scale",),
                "pixel_offset": ("pixel_offset",),
            },
            results={"multi_fpn_rois": "0", "multi_level_rois_num": "1", "restore_index": "2"},
            operands=("fpn_rois", "rois_num"),
        ),
        b.Spelling(
            format="legacy",
            op="distribute_fpn_proposals",
            sources={
                "fpn_rois": ("FpnRois",),
                "rois_num": ("RoisNum",),
                "min_level": ("min_level",),
                "max_level": ("max_level",),
                "refer_level": ("refer_level",),
                "refer_scale": ("refer_scale",),
                "pixel_offset": ("pixel_offset",),
            },
            results={
                "multi_fpn_rois": "MultiFpnRois",
                "multi_level_rois_num": "MultiLevelRoIsNum",
                "restore_index": "RestoreIndex",
            },
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/distribute_fpn_proposals.yaml",)
LINES = {"translate": "26 28 29 30 33 36 39 40 41 43 44 45", "output_dtypes": "16 17 18"}
