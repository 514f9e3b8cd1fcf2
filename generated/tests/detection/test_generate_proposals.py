"""Generated from detection/generate_proposals.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.generate_proposals import TRANSLATOR


def _sample(
    anchors,
    bbox_deltas,
    eta,
    im_shape,
    min_size,
    nms_thresh,
    pixel_offset,
    post_nms_top_n,
    pre_nms_top_n,
    scores,
    variances,
):
    priors = paddle.concat([anchors[..., :2], anchors[..., :2] + anchors[..., 2:]], -1)
    return paddle.vision.ops.generate_proposals(
        scores,
        bbox_deltas,
        im_shape,
        priors,
        variances,
        pre_nms_top_n,
        post_nms_top_n,
        nms_thresh,
        min_size,
        eta,
        pixel_offset,
        True,
    )


def _sample_where(anchors, bbox_deltas, nms_thresh, pre_nms_top_n, scores):
    return (
        (nms_thresh > 0 or pre_nms_top_n < 0)
        and scores[:2] == [2, 2]
        and (bbox_deltas[1] == 8)
        and (anchors[3] == 4)
    )


def _first_version(anchors, bbox_deltas, im_shape, scores, variances):
    priors = paddle.concat([anchors[..., :2], anchors[..., :2] + anchors[..., 2:]], -1)
    return legacy_op(
        "generate_proposals",
        dict(RpnRois="float32", RpnRoiProbs="float32", RpnRoisNum="int32"),
        Scores=scores,
        BboxDeltas=bbox_deltas,
        ImInfo=im_shape,
        Anchors=priors,
        Variances=variances,
        pre_nms_topN=20,
        post_nms_topN=12,
        nms_thresh=0.6,
        min_size=3.0,
        eta=1.0,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "anchors": [Data(shape=[3, 4, 2, 4], draw=[0, 9], dynamic=[0, 1])],
                "bbox_deltas": [Data(shape=[2, 8, 3, 4], draw=[-1, 1]), Data(shape=[2, 8, 3, 4])],
                "eta": [1.0, 0.8],
                "im_shape": [Data(values=[[12, 15], [14, 9]], dynamic=[0])],
                "min_size": [0.1, 3.0],
                "nms_thresh": [0.3, 0.7, 0.0],
                "pixel_offset": [False, True],
                "post_nms_top_n": [100, 5, 0],
                "pre_nms_top_n": [14, 100, -1],
                "scores": [Data(shape=[2, 2, 3, 4], draw="distinct")],
                "variances": [Data(shape=[3, 4, 2, 4], draw="unit", dynamic=[0, 1])],
            },
            dtypes=[
                (
                    ["anchors", "bbox_deltas", "im_shape", "scores", "variances"],
                    {"pir": ["f32"], "legacy": ["f32"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "barren-image",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "anchors": [Data(shape=[3, 4, 2, 4], draw=[0, 9], dynamic=[0, 1])],
                "bbox_deltas": [Data(shape=[2, 8, 3, 4], draw=[-1, 1])],
                "eta": [1.0],
                "im_shape": [Data(values=[[2, 2], [14, 9]], dynamic=[0])],
                "min_size": [3.0],
                "nms_thresh": [0.3],
                "pixel_offset": [False, True],
                "post_nms_top_n": [100],
                "pre_nms_top_n": [14],
                "scores": [Data(shape=[2, 2, 3, 4], draw="distinct")],
                "variances": [Data(shape=[3, 4, 2, 4], draw="unit", dynamic=[0, 1])],
            },
            dtypes=[
                (
                    ["anchors", "bbox_deltas", "im_shape", "scores", "variances"],
                    {"pir": ["f32"], "legacy": ["f32"]},
                )
            ],
        ),
        testing.Group(
            "growth-limit",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "anchors": [Data(shape=[3, 4, 2, 4], draw=[0, 9], dynamic=[0, 1])],
                "bbox_deltas": [Data(shape=[2, 8, 3, 4], draw=[3, 9])],
                "eta": [1.0],
                "im_shape": [Data(values=[[900, 900], [900, 900]], dynamic=[0])],
                "min_size": [0.1],
                "nms_thresh": [0.3],
                "pixel_offset": [False, True],
                "post_nms_top_n": [100],
                "pre_nms_top_n": [14],
                "scores": [Data(shape=[2, 2, 3, 4], draw="distinct")],
                "variances": [Data(shape=[3, 4, 2, 4], draw="unit", dynamic=[0, 1])],
            },
            dtypes=[
                (
                    ["anchors", "bbox_deltas", "im_shape", "scores", "variances"],
                    {"pir": ["f32"], "legacy": ["f32"]},
                )
            ],
        ),
        testing.Group(
            "gap-below-a-pixel",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "anchors": [
                    Data(
                        values=[[[[2, 2, 0.8, 9]], [[2.85, 2, 0.8, 9]]]],
                        draw=[0, 9],
                        dynamic=[0, 1],
                    )
                ],
                "bbox_deltas": [Data(shape=[1, 4, 1, 2], draw=[0, 0])],
                "eta": [1.0],
                "im_shape": [Data(values=[[20, 20]], dynamic=[0])],
                "min_size": [0.1],
                "nms_thresh": [0.3],
                "pixel_offset": [True],
                "post_nms_top_n": [100],
                "pre_nms_top_n": [14],
                "scores": [Data(values=[[[[2, 1]]]], draw="distinct")],
                "variances": [Data(shape=[1, 2, 1, 4], draw="unit", dynamic=[0, 1])],
            },
            dtypes=[
                (
                    ["anchors", "bbox_deltas", "im_shape", "scores", "variances"],
                    {"pir": ["f32"], "legacy": ["f32"]},
                )
            ],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "anchors": [Data(shape=[3, 4, 2, 4], draw=[0, 9], dynamic=[0, 1])],
                "bbox_deltas": [Data(shape=[2, 8, 3, 4], draw=[-1, 1])],
                "im_shape": [Data(values=[[12, 15, 2], [14, 9, 0.5]], dynamic=[0])],
                "scores": [Data(shape=[2, 2, 3, 4], draw="distinct")],
                "variances": [Data(shape=[3, 4, 2, 4], draw="unit", dynamic=[0, 1])],
            },
            dtypes=[
                (
                    ["anchors", "bbox_deltas", "im_shape", "scores", "variances"],
                    {"pir": ["f32"], "legacy": ["f32"]},
                )
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
