"""Generated from detection/yolo_box.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.yolo_box import TRANSLATOR


def _sample(
    clip_bbox, conf_thresh, downsample_ratio, img_size, iou_aware, iou_aware_factor, scale_x_y, x
):
    return paddle.vision.ops.yolo_box(
        x,
        img_size,
        [10, 13, 40, 27],
        3,
        conf_thresh,
        downsample_ratio,
        clip_bbox,
        None,
        scale_x_y,
        iou_aware,
        iou_aware_factor,
    )


def _sample_where(img_size, iou_aware, x):
    return x[1] == (18 if iou_aware else 16) and img_size[1] == 2


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "clip_bbox": [False, True],
                "conf_thresh": [0.4, 0.01],
                "downsample_ratio": [32, 8],
                "img_size": [Data(shape=[2, 2], draw=[20, 90], dynamic=[0])],
                "iou_aware": [False, True],
                "iou_aware_factor": [0.5, 0.3],
                "scale_x_y": [1.0, 1.2],
                "x": [
                    Data(shape=[2, 16, 3, 4], dynamic=[0, 2, 3]),
                    Data(shape=[2, 18, 3, 2], dynamic=[0, 2, 3]),
                ],
            },
            dtypes=[
                (["img_size"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "confidence-on-threshold",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "clip_bbox": [False, True],
                "conf_thresh": [0.5],
                "downsample_ratio": [32],
                "img_size": [Data(shape=[2, 2], draw=[20, 90], dynamic=[0])],
                "iou_aware": [False],
                "iou_aware_factor": [0.5],
                "scale_x_y": [1.0],
                "x": [Data(shape=[2, 16, 3, 4], draw="repeating", dynamic=[0, 2, 3])],
            },
            dtypes=[
                (["img_size"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
