"""Generated from detection/collect_fpn_proposals.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import image_rows

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(
    multi_level_rois: list[b.Value],
    multi_level_scores: list[b.Value],
    multi_level_rois_num: b.Value,
    post_nms_topn: int,
) -> list[b.Value]:
    """The best regions over all levels of a feature pyramid and all images, grouped by image."""
    b.rule("collect_fpn_proposals/general")
    counts: b.Value = [
        image_rows.rows_per_image(
            rois, multi_level_rois_num[i] if b.weighed(multi_level_rois_num) else None
        )
        for i, rois in b.enumerate(multi_level_rois)
    ]
    images: b.Value = Concat(
        *[
            image_rows.image_of_rows(some, rois.shape[0])
            for some, rois in b.zip(counts, multi_level_rois)
        ],
        axis=0,
    )
    scores: b.Value = Reshape(Concat(*multi_level_scores, axis=0), [-1])
    best: b.Value = image_rows.lowest_places(-scores, post_nms_topn)
    owners: b.Value = Gather(images, best, 0)
    order: b.Value = Gather(best, image_rows.lowest_places(owners, post_nms_topn), 0)
    found: b.Value = image_rows.count_by_image(owners, counts[0].shape[0])
    return [b.with_lengths(Gather(Concat(*multi_level_rois, axis=0), order, 0), found), found]


def output_dtypes(
    multi_level_rois: list[b.Value],
    multi_level_scores: list[b.Value],
    multi_level_rois_num: b.Value,
    post_nms_topn: int,
) -> list[b.DType]:
    return [multi_level_rois[0].dtype, b.i32]


TRANSLATOR = b.Translator(
    op="collect_fpn_proposals",
    parameters={
        "multi_level_rois": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
        "multi_level_scores": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
        "multi_level_rois_num": b.Parameter(type="tensors", dtypes=(b.i32,), required=False),
        "post_nms_topn": b.Parameter(type="int"),
    },
    outputs=("fpn_rois", "rois_num"),
    spellings=(
        b.Spelling(
            format="pir",
            op="collect_fpn_proposals",
            sources={
                "multi_level_rois": ("multi_level_rois",),
                "multi_level_scores": ("multi_level_scores",),
                "multi_level_rois_num": ("multi_level_rois_num",),
                "post_nms_topn": ("post_nms_topn",),
            },
            results={"fpn_rois": "0", "rois_num": "1"},
            operands=("multi_level_rois", "multi_level_scores", "multi_level_rois_num"),
        ),
        b.Spelling(
            format="legacy",
            op="collect_fpn_proposals",
            sources={
                "multi_level_rois": ("MultiLevelRois",),
                "multi_level_scores": ("MultiLevelScores",),
                "multi_level_rois_num": ("MultiLevelRoIsNum",),
                "post_nms_topn": ("post_nms_topN",),
            },
            results={"fpn_rois": "FpnRois", "rois_num": "RoisNum"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/collect_fpn_proposals.yaml",)
LINES = {"translate": "23 26 29 31 32 33 34 35 36 37", "output_dtypes": "13 14"}
