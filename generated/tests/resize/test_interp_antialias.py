"""Generated from resize/interp_antialias.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.resize.interp_antialias import TRANSLATOR


def _sample(align_corners, data_format, factor, interp_method, size, x):
    return F.interpolate(
        x, size, factor, interp_method, align_corners, data_format=data_format, antialias=True
    )


def _sample_where(factor, size):
    return (size is None) != (factor is None)


def _fed_size(target, x):
    return F.interpolate(x, target, mode="bilinear", antialias=True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            where=_sample_where,
            vary={
                "align_corners": [False, True],
                "data_format": ["NCHW", "NHWC"],
                "factor": [None, 0.5, [0.45, 1.7], 1.05],
                "interp_method": ["bilinear", "bicubic"],
                "size": [None, [3, 9], [1, 2]],
                "x": [Data(shape=[2, 5, 11, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "rounded-size",
            calls={"pir": _sample},
            vary={
                "align_corners": [False, True],
                "data_format": ["NCHW"],
                "factor": [0.7],
                "interp_method": ["bilinear", "bicubic"],
                "size": [None],
                "x": [Data(shape=[1, 1, 2, 90])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-size",
            calls={"pir": _fed_size},
            vary={
                "target": [Data(values=[4, 3], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 5, 11, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
