"""Generated from detection/roi_pool.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.roi_pool import TRANSLATOR


def _sample(boxes, boxes_num, size, spatial_scale, stretch, x):
    return paddle.vision.ops.roi_pool(x, boxes * stretch, boxes_num, tuple(size), spatial_scale)


def _sample_where(boxes, x):
    return x[0] == 3 and boxes == [9, 4]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "boxes": [
                    Data(shape=[9, 4], draw=[-1, 4], dynamic=[0]),
                    Data(shape=[9, 4], draw="halves", dynamic=[0]),
                ],
                "boxes_num": [
                    Data(values=[4, 2, 3], dtype="i32"),
                    Data(values=[0, 9, 0], dtype="i32"),
                ],
                "size": [[2, 3], [7, 7], [1, 1]],
                "spatial_scale": [1.0, 0.5],
                "stretch": [3.0, 1.0],
                "x": [Data(shape=[3, 2, 6, 8]), Data(shape=[3, 17, 9, 5])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32", "f64"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-image",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "boxes": [Data(shape=[9, 4], draw=[-1, 4], dynamic=[0])],
                "boxes_num": [Data(values=[4, 2, 3], dtype="i32")],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "stretch": [3.0],
                "x": [Data(shape=[3, 2, 6, 0])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "boxes": [Data(shape=[0, 4], dynamic=[0])],
                "boxes_num": [Data(values=[0, 0, 0], dtype="i32")],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "stretch": [3.0],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
