"""Generated from pool/max_pool2d_with_index.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.pool.max_pool2d_with_index import TRANSLATOR


def _sample(ceil_mode, kernel_size, paddings, strides, x):
    return F.max_pool2d(x, kernel_size, strides, paddings, return_mask=True, ceil_mode=ceil_mode)


def _adaptive(size, x):
    return F.adaptive_max_pool2d(x, size, return_mask=True)


def _adaptive_long(x):
    return F.adaptive_max_pool1d((x.abs() + 1).cumsum(-1), 1000, return_mask=True)


def _adaptive_on_one_element(x):
    return F.adaptive_max_pool1d(x, 2)


def _positions_skip_nan(x):
    return F.max_pool2d(x, 2, return_mask=True)[1]


def _whole_image(adaptive, x):
    return legacy_op(
        "max_pool2d_with_index",
        dict(Out="float32", Mask="int32"),
        X=x,
        ksize=[2, 3],
        paddings=[1, 1],
        global_pooling=True,
        adaptive=adaptive,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "kernel_size": [[3, 2], [2, 4]],
                "paddings": [[0, 0], [1, 0], [1, 1]],
                "strides": [[1, 1], [2, 3]],
                "x": [
                    Data(shape=[2, 3, 7, 6], draw="halves"),
                    Data(shape=[1, 2, 5, 8], draw="halves"),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-window",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [True],
                "kernel_size": [[2, 2]],
                "paddings": [[1, 0]],
                "strides": [[2, 2]],
                "x": [Data(shape=[1, 2, 5, 4], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "adaptive",
            calls={"pir": _adaptive, "legacy": _adaptive},
            vary={
                "size": [[1, 1], [7, 2], [3, 4], [9, 1]],
                "x": [Data(shape=[2, 3, 7, 6], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive-long",
            calls={"pir": _adaptive_long, "legacy": _adaptive_long},
            vary={"x": [Data(shape=[1, 1, 44101], draw="halves", dynamic=[2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "adaptive-on-one-element",
            calls={"pir": _adaptive_on_one_element, "legacy": _adaptive_on_one_element},
            vary={"x": [Data(shape=[2, 3, 1], draw="halves", dynamic=[0, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "positions-skip-nan",
            calls={"pir": _positions_skip_nan, "legacy": _positions_skip_nan},
            vary={"x": [Data(shape=[2, 3, 7, 6], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "whole-image",
            calls={"legacy": _whole_image},
            vary={"adaptive": [False, True], "x": [Data(shape=[2, 3, 7, 6], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive-in-3-1",
            vary={"x": [Data(values=[[[[1, 4, 2]]]], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            attrs={"kernel_size": [1, 2], "strides": [1, 1], "paddings": [0, 0], "adaptive": True},
            expect={"out": [[[[4, 4]]]], "mask": [[[[1, 1]]]]},
        ),
        testing.Group(
            "adaptive-in-a-legacy-file-of-3-3",
            vary={"x": [Data(values=[[[[1, 4, 2]]]], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy max_pool2d_with_index",
            attrs={"ksize": [1, 2], "strides": [1, 1], "paddings": [0, 0], "adaptive": True},
            expect={"out": [[[[4, 4]]]], "mask": [[[[1, 1]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
