"""Generated from resize/linear_interp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.resize.linear_interp import TRANSLATOR


def _sample(align_corners, align_mode, data_format, factor, size, x):
    return F.interpolate(
        x, size, factor, "linear", align_corners, align_mode, data_format=data_format
    )


def _sample_where(factor, size):
    return (size is None) != (factor is None)


def _bytes(align_corners, align_mode, size, x):
    return F.interpolate(x, size, None, "linear", align_corners, align_mode, data_format="NCW")


def _fed_scale(target, x):
    return F.interpolate(x, None, target, mode="linear", data_format="NCW")


def _first_version(align_corners, factor, x):
    return legacy_op(
        "linear_interp",
        "Out",
        X=x,
        scale=factor,
        interp_method="linear",
        align_corners=align_corners,
        align_mode=0,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "align_corners": [False, True],
                "align_mode": [0, 1],
                "data_format": ["NCW", "NWC"],
                "factor": [None, 2, 0.5, 1.7],
                "size": [None, [9], [3]],
                "x": [Data(shape=[2, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "bytes",
            calls={"pir": _bytes, "legacy": _bytes},
            vary={
                "align_corners": [False, True],
                "align_mode": [0, 1],
                "size": [[80], [53], [24], [1], [5000]],
                "x": [Data(shape=[2, 3, 40], dtype="u8", draw=[253, 255])],
            },
            thorough=True,
        ),
        testing.Group(
            "one-element",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0],
                "data_format": ["NCW"],
                "factor": [None],
                "size": [[1]],
                "x": [Data(shape=[2, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element-by-scale",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0],
                "data_format": ["NCW"],
                "factor": [0.25, 0.2],
                "size": [None],
                "x": [Data(shape=[2, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-scale",
            calls={"pir": _fed_scale, "legacy": _fed_scale},
            vary={
                "target": [Data(values=[1.7], dtype="f32", dynamic=[])],
                "x": [Data(shape=[2, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "align_corners": [False, True],
                "factor": [2.0, 1.7],
                "x": [Data(shape=[2, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "before-3-3",
            vary={"x": [Data(values=[[[1, 2, 4, 8]]], dtype="f32")]},
            release="3.2",
            op="pir linear_interp",
            attrs={"interp_method": "linear", "align_corners": False, "align_mode": 0, "out_w": 1},
            expect={"out": [[[1]]]},
        ),
        testing.Group(
            "legacy-since-3-3",
            vary={"x": [Data(values=[[[1, 2, 4, 8]]], dtype="f32")]},
            release="3.3",
            op="legacy linear_interp_v2",
            attrs={"interp_method": "linear", "align_corners": False, "align_mode": 0, "out_w": 1},
            expect={"out": [[[3]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
