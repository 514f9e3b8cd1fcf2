"""Generated from detection/retinanet_detection_output.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.retinanet_detection_output import TRANSLATOR


def _sample(
    anchors, bboxes, im_info, keep_top_k, nms_eta, nms_threshold, nms_top_k, score_threshold, scores
):
    priors = [a + paddle.to_tensor([0, 0, 9, 9], a.dtype) for a in anchors]
    return legacy_op(
        "retinanet_detection_output",
        "Out",
        BBoxes=bboxes,
        Scores=scores,
        Anchors=priors,
        ImInfo=im_info,
        score_threshold=score_threshold,
        nms_top_k=nms_top_k,
        nms_threshold=nms_threshold,
        nms_eta=nms_eta,
        keep_top_k=keep_top_k,
    )


def _sample_where(bboxes):
    return bboxes[0][::2] == [2, 4]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            where=_sample_where,
            vary={
                "anchors": [
                    [
                        Data(shape=[8, 4], draw=[0, 6], dynamic=[]),
                        Data(shape=[3, 4], draw=[0, 6], dynamic=[]),
                    ]
                ],
                "bboxes": [
                    [
                        Data(shape=[2, 8, 4], draw=[-0.4, 0.4], dynamic=[]),
                        Data(shape=[2, 3, 4], draw=[-0.4, 0.4], dynamic=[]),
                    ]
                ],
                "im_info": [Data(values=[[13, 16, 2], [14, 11, 0.75]], dynamic=[0])],
                "keep_top_k": [6, 100],
                "nms_eta": [1.0, 0.8],
                "nms_threshold": [0.3, 0.7],
                "nms_top_k": [-1, 7],
                "score_threshold": [1.0, -0.5],
                "scores": [
                    [Data(shape=[2, 8, 3], dynamic=[]), Data(shape=[2, 3, 3], dynamic=[])],
                    [
                        Data(shape=[2, 8, 3], draw="halves", dynamic=[]),
                        Data(shape=[2, 3, 3], draw="halves", dynamic=[]),
                    ],
                ],
            },
            dtypes=[
                (
                    ["anchors", "bboxes", "im_info", "scores"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
