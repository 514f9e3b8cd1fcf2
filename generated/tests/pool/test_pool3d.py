"""Generated from pool/pool3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.pool.pool3d import TRANSLATOR


def _sample(ceil_mode, data_format, exclusive, paddings, pooling_type, strides, window, x):
    options = dict(exclusive=exclusive) if pooling_type == "avg" else {}
    function = F.avg_pool3d if pooling_type == "avg" else F.max_pool3d
    return function(
        x, window, strides, paddings, ceil_mode=ceil_mode, data_format=data_format, **options
    )


def _adaptive(size, x):
    return F.adaptive_avg_pool3d(x, size)


def _adaptive_maximum(x):
    return legacy_op("pool3d", "Out", X=x, ksize=[2, 3, 1], adaptive=True, pooling_type="max")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCDHW", "NDHWC"],
                "exclusive": [False, True],
                "paddings": [[0, 0, 0], [1, 0, 1], [1, 0, 0, 1, 1, 1], "SAME"],
                "pooling_type": ["max", "avg"],
                "strides": [[1, 1, 1], [2, 3, 2]],
                "window": [[3, 2, 2], [2, 3, 4]],
                "x": [Data(shape=[2, 4, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-window",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [True],
                "data_format": ["NCDHW"],
                "exclusive": [True],
                "paddings": [[1, 0, 0]],
                "pooling_type": ["avg"],
                "strides": [[2, 2, 1]],
                "window": [[2, 1, 2]],
                "x": [Data(shape=[1, 2, 5, 4, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "adaptive",
            calls={"pir": _adaptive, "legacy": _adaptive},
            vary={"size": [[1, 1, 1], [5, 1, 2], [2, 3, 4]], "x": [Data(shape=[2, 4, 5, 7, 6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive-maximum",
            calls={"legacy": _adaptive_maximum},
            vary={"x": [Data(shape=[2, 4, 5, 7, 6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="kernels disagree",
        ),
        testing.Group(
            "adaptive-in-3-1",
            vary={"x": [Data(values=[[[[[1, 4, 2]]]]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            attrs={
                "kernel_size": [1, 1, 2],
                "strides": [1, 1, 1],
                "paddings": [0, 0, 0],
                "adaptive": True,
                "pooling_type": "avg",
            },
            expect={"out": [[[[[2.5, 3]]]]]},
        ),
        testing.Group(
            "adaptive-in-a-legacy-file-of-3-3",
            vary={"x": [Data(values=[[[[[1, 4, 2]]]]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy pool3d",
            attrs={
                "ksize": [1, 1, 2],
                "strides": [1, 1, 1],
                "paddings": [0, 0, 0],
                "adaptive": True,
                "pooling_type": "avg",
            },
            expect={"out": [[[[[2.5, 3]]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
