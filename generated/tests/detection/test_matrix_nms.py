"""Generated from detection/matrix_nms.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.matrix_nms import TRANSLATOR


def _sample(
    background_label,
    bboxes,
    gaussian_sigma,
    grow,
    keep_top_k,
    nms_top_k,
    normalized,
    post_threshold,
    score_threshold,
    scores,
    use_gaussian,
):
    boxes = bboxes + paddle.to_tensor([0, 0, grow, grow], bboxes.dtype) if grow else bboxes
    return paddle.vision.ops.matrix_nms(
        boxes,
        scores,
        score_threshold,
        post_threshold,
        nms_top_k,
        keep_top_k,
        use_gaussian,
        gaussian_sigma,
        background_label,
        normalized,
        True,
        True,
    )


def _sample_where(bboxes):
    return bboxes[2] == 4


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "background_label": [-1, 0, 1],
                "bboxes": [Data(shape=[2, 9, 4], draw=[0, 2], dynamic=[0, 1])],
                "gaussian_sigma": [2.0, 0.7],
                "grow": [2.0, 0.5],
                "keep_top_k": [-1, 6],
                "nms_top_k": [-1, 4],
                "normalized": [False, True],
                "post_threshold": [0.2, 0.0],
                "score_threshold": [0.3, 0.0],
                "scores": [Data(shape=[2, 3, 9], draw="unit")],
                "use_gaussian": [False, True],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "nothing-found",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 9, 4], draw=[0, 2], dynamic=[0, 1])],
                "gaussian_sigma": [2.0],
                "grow": [2.0],
                "keep_top_k": [-1],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "post_threshold": [0.2],
                "score_threshold": [2.0],
                "scores": [Data(shape=[2, 3, 9], draw="unit")],
                "use_gaussian": [False, True],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "none-kept",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 9, 4], draw=[0, 2], dynamic=[0, 1])],
                "gaussian_sigma": [2.0],
                "grow": [2.0],
                "keep_top_k": [0],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "post_threshold": [0.2],
                "score_threshold": [0.3],
                "scores": [Data(shape=[2, 3, 9], draw="unit")],
                "use_gaussian": [False, True],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 0, 4], draw=[0, 2], dynamic=[0, 1])],
                "gaussian_sigma": [2.0],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "post_threshold": [0.2],
                "score_threshold": [0.3],
                "scores": [Data(shape=[2, 3, 0], draw="unit")],
                "use_gaussian": [False, True],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "score-on-threshold",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[1, 3, 4], draw=[0, 2], dynamic=[0, 1])],
                "gaussian_sigma": [2.0],
                "grow": [2.0],
                "keep_top_k": [-1],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "post_threshold": [0.0],
                "score_threshold": [0.5],
                "scores": [Data(values=[[[0.5, 0.75, 0.25]]], draw="unit")],
                "use_gaussian": [False, True],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
