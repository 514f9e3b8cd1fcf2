"""Generated from detection/collect_fpn_proposals.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.collect_fpn_proposals import TRANSLATOR


def _sample_pir(multi_level_rois, multi_level_rois_num, multi_level_scores, post_nms_topn):
    return paddle._C_ops.collect_fpn_proposals(
        multi_level_rois, multi_level_scores, multi_level_rois_num, post_nms_topn
    )


def _sample_legacy(multi_level_rois, multi_level_rois_num, multi_level_scores, post_nms_topn):
    return legacy_op(
        "collect_fpn_proposals",
        dict(FpnRois=multi_level_rois[0].dtype, RoisNum="int32"),
        MultiLevelRois=multi_level_rois,
        MultiLevelScores=multi_level_scores,
        MultiLevelRoIsNum=multi_level_rois_num,
        post_nms_topN=post_nms_topn,
    )


def _sample_where(multi_level_rois, multi_level_scores):
    return multi_level_rois == [[14, 4], [9, 4]] and multi_level_scores == [[14, 1], [9, 1]]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "multi_level_rois": [
                    [Data(shape=[14, 4], dynamic=[0]), Data(shape=[9, 4], dynamic=[0])]
                ],
                "multi_level_rois_num": [
                    [Data(values=[6, 8], dtype="i32"), Data(values=[5, 4], dtype="i32")]
                ],
                "multi_level_scores": [
                    [Data(shape=[14, 1], dynamic=[0]), Data(shape=[9, 1], dynamic=[0])]
                ],
                "post_nms_topn": [13, 40],
            },
            dtypes=[
                (
                    ["multi_level_rois", "multi_level_scores"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "image-without-regions",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "multi_level_rois": [[Data(values=[[1, 1, 2, 2], [3, 3, 4, 4]], dynamic=[0])]],
                "multi_level_rois_num": [[Data(values=[1, 1], dtype="i32")]],
                "multi_level_scores": [[Data(values=[[0.1], [0.9]], dynamic=[0])]],
                "post_nms_topn": [1],
            },
            dtypes=[
                (["multi_level_rois", "multi_level_scores"], {"pir": ["f32"], "legacy": ["f32"]})
            ],
            expect={"fpn_rois": [[3, 3, 4, 4]], "rois_num": [0, 1]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
