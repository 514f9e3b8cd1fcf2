"""Generated from pool/max_pool3d_with_index.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.pool.max_pool3d_with_index import TRANSLATOR


def _sample(ceil_mode, kernel_size, paddings, strides, x):
    return F.max_pool3d(x, kernel_size, strides, paddings, return_mask=True, ceil_mode=ceil_mode)


def _adaptive(size, x):
    return F.adaptive_max_pool3d(x, size, return_mask=True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "kernel_size": [[2, 3, 2], [3, 2, 4]],
                "paddings": [[0, 0, 0], [1, 0, 1]],
                "strides": [[1, 1, 1], [2, 3, 2]],
                "x": [Data(shape=[2, 2, 4, 7, 6], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive",
            calls={"pir": _adaptive, "legacy": _adaptive},
            vary={
                "size": [[1, 1, 1], [3, 2, 4]],
                "x": [Data(shape=[2, 2, 4, 7, 6], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive-in-3-1",
            vary={"x": [Data(values=[[[[[1, 4, 2]]]]], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            attrs={
                "kernel_size": [1, 1, 2],
                "strides": [1, 1, 1],
                "paddings": [0, 0, 0],
                "adaptive": True,
            },
            expect={"out": [[[[[4, 4]]]]], "mask": [[[[[1, 1]]]]]},
        ),
        testing.Group(
            "adaptive-in-a-legacy-file-of-3-3",
            vary={"x": [Data(values=[[[[[1, 4, 2]]]]], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy max_pool3d_with_index",
            attrs={
                "ksize": [1, 1, 2],
                "strides": [1, 1, 1],
                "paddings": [0, 0, 0],
                "adaptive": True,
            },
            expect={"out": [[[[[4, 4]]]]], "mask": [[[[[1, 1]]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
