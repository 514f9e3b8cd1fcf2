"""Generated from resize/trilinear_interp.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.resize.trilinear_interp import TRANSLATOR


def _sample(align_corners, align_mode, data_format, factor, size, x):
    return F.interpolate(
        x, size, factor, "trilinear", align_corners, align_mode, data_format=data_format
    )


def _sample_where(factor, size):
    return (size is None) != (factor is None)


def _bytes(align_corners, align_mode, size, x):
    return F.interpolate(x, size, None, "trilinear", align_corners, align_mode, data_format="NCDHW")


def _fed_scale(target, x):
    return F.interpolate(x, None, target, mode="trilinear", data_format="NCDHW")


def _size_beats_scale(target, x):
    return paddle._C_ops.trilinear_interp(
        x, target, None, None, "NCHW", 2, 2, 2, [2.0, 2.0, 2.0], "trilinear", False, 1
    )


def _first_version(align_corners, factor, x):
    return legacy_op(
        "trilinear_interp",
        "Out",
        X=x,
        scale=factor,
        interp_method="trilinear",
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
                "data_format": ["NCDHW", "NDHWC"],
                "factor": [None, [2, 0.5, 1.5], [1.7, 0.8, 1]],
                "size": [None, [6, 3, 7]],
                "x": [Data(shape=[2, 3, 4, 5, 6])],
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
                "size": [[10, 12, 14], [7, 9, 4]],
                "x": [Data(shape=[1, 2, 5, 6, 7], dtype="u8", draw=[253, 255])],
            },
            thorough=True,
        ),
        testing.Group(
            "raw-layout",
            vary={"x": [Data(shape=[1, 1, 2, 2, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            op="legacy trilinear_interp_v2",
            attrs={"data_layout": "NCDHW", "scale": [2.0, 2.0, 2.0], "interp_method": "trilinear"},
            refused="NCDHW",
        ),
        testing.Group(
            "one-plane",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0],
                "data_format": ["NCDHW"],
                "factor": [None],
                "size": [[1, 7, 2]],
                "x": [Data(shape=[2, 3, 4, 5, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-scale",
            calls={"pir": _fed_scale, "legacy": _fed_scale},
            vary={
                "target": [Data(values=[1.7], dtype="f32", dynamic=[])],
                "x": [Data(shape=[2, 3, 4, 5, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "size-beats-scale",
            calls={"pir": _size_beats_scale},
            vary={
                "target": [Data(values=[6, 3, 7], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 3, 4, 5, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "align_corners": [False, True],
                "factor": [2.0, 1.7],
                "x": [Data(shape=[2, 3, 4, 5, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "before-3-3",
            vary={"x": [Data(values=[[[[[1, 2, 4, 8]]]]], dtype="f32")]},
            release="3.2",
            op="pir trilinear_interp",
            attrs={
                "interp_method": "trilinear",
                "align_corners": False,
                "align_mode": 0,
                "out_d": 1,
                "out_h": 1,
                "out_w": 1,
            },
            expect={"out": [[[[[1]]]]]},
        ),
        testing.Group(
            "legacy-since-3-3",
            vary={"x": [Data(values=[[[[[1, 2, 4, 8]]]]], dtype="f32")]},
            release="3.3",
            op="legacy trilinear_interp_v2",
            attrs={
                "interp_method": "trilinear",
                "align_corners": False,
                "align_mode": 0,
                "out_d": 1,
                "out_h": 1,
                "out_w": 1,
            },
            expect={"out": [[[[[3]]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
