"""Generated from pool/lp_pool2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.pool.lp_pool2d import TRANSLATOR


def _sample(ceil_mode, data_format, norm_type, paddings, strides, x):
    return F.lp_pool2d(x, norm_type, [3, 2], strides, paddings, ceil_mode, data_format)


def _whole_image(x):
    return paddle._C_ops.lp_pool2d(
        x, [1, 1], [1, 1], [0, 0], False, True, "NCHW", "lp", True, False, "EXPLICIT", 3.0
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW", "NHWC"],
                "norm_type": [1.0, 2.0, 2.5, float("inf")],
                "paddings": [[0, 0], [1, 1], "SAME"],
                "strides": [[1, 1], [2, 3]],
                "x": [Data(shape=[2, 5, 7, 6], draw="positive")],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "negative-elements",
            calls={"pir": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "norm_type": [1.0, 2.0, 3.0, 4.0],
                "paddings": [[0, 0]],
                "strides": [[1, 1]],
                "x": [Data(shape=[2, 5, 7, 6], draw="nonzero")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "negative-order",
            calls={"pir": _sample},
            vary={
                "ceil_mode": [True],
                "data_format": ["NHWC"],
                "norm_type": [-1.0],
                "paddings": [[1, 1]],
                "strides": [[2, 3]],
                "x": [Data(shape=[2, 8, 10, 9], draw="positive")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "whole-image",
            calls={"pir": _whole_image},
            vary={"x": [Data(shape=[2, 5, 7, 6], draw="positive")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
