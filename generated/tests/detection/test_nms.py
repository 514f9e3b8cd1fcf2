"""Generated from detection/nms.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.nms import TRANSLATOR


def _sample(grow, threshold, x):
    boxes = x + paddle.to_tensor([0, 0, grow, grow], x.dtype) if grow else x
    return paddle.vision.ops.nms(boxes, threshold)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "grow": [2.0, 0.0],
                "threshold": [0.5, 0.25, 0.0, 1.0],
                "x": [
                    Data(shape=[20, 4], draw=[0, 2], dynamic=[0]),
                    Data(shape=[20, 4], draw="repeating", dynamic=[0]),
                    Data(shape=[1, 4], dynamic=[0]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _sample},
            vary={"grow": [0.0], "threshold": [0.5], "x": [Data(shape=[0, 4], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "overlap-on-threshold",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "grow": [0.0],
                "threshold": [0.9],
                "x": [Data(values=[[0, 0, 10, 1], [0, 0, 9, 1], [0, 0, 9.5, 1]], dynamic=[0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "grow": [2.0],
                "threshold": [-0.5],
                "x": [Data(shape=[20, 4], draw=[0, 2], dynamic=[0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="negative",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
