"""Generated from resize/bilinear_interp.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.resize.bilinear_interp import TRANSLATOR


def _sample(align_corners, align_mode, data_format, factor, size, x):
    return F.interpolate(
        x, size, factor, "bilinear", align_corners, align_mode, data_format=data_format
    )


def _sample_where(factor, size):
    return (size is None) != (factor is None)


def _bytes(align_corners, align_mode, size, x):
    return F.interpolate(x, size, None, "bilinear", align_corners, align_mode, data_format="NCHW")


def _fed_size(target, x):
    return F.interpolate(x, target, mode="bilinear")


def _fed_scale(target, x):
    return F.interpolate(x, None, target, mode="bilinear")


def _partly_fed_size(height, x):
    return F.interpolate(x, [height, 4], mode="bilinear")


def _size_beats_scale(target, x):
    return legacy_op(
        "bilinear_interp_v2",
        "Out",
        X=x,
        OutSize=target,
        scale=[2.0, 1.5],
        out_h=2,
        out_w=2,
        align_corners=False,
    )


def _first_version(align_corners, factor, x):
    return legacy_op(
        "bilinear_interp",
        "Out",
        X=x,
        scale=factor,
        interp_method="bilinear",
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
                "data_format": ["NCHW", "NHWC"],
                "factor": [None, 2, [0.5, 1.5], [1.7, 0.8]],
                "size": [None, [8, 3], [1, 9]],
                "x": [Data(shape=[2, 3, 5, 7]), Data(shape=[1, 4, 6, 3])],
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
                "size": [[18, 22], [13, 17], [5, 7], [27, 55], [1, 23]],
                "x": [Data(shape=[2, 3, 9, 11], dtype="u8", draw=[253, 255])],
            },
            thorough=True,
        ),
        testing.Group(
            "one-row",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0, 1],
                "data_format": ["NCHW"],
                "factor": [None],
                "size": [[1, 9]],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "one-row-by-scale",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0],
                "data_format": ["NCHW"],
                "factor": [[0.25, 2], [0.3, 1.7]],
                "size": [None],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "size-stays",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0],
                "data_format": ["NCHW"],
                "factor": [1.125, [1.125, 1.25]],
                "size": [None],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "rounded-size",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False],
                "align_mode": [0],
                "data_format": ["NCHW"],
                "factor": [0.7],
                "size": [None],
                "x": [Data(shape=[1, 1, 10, 90])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-size",
            calls={"pir": _fed_size, "legacy": _fed_size},
            vary={
                "target": [Data(values=[8, 3], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-scale",
            calls={"pir": _fed_scale, "legacy": _fed_scale},
            vary={
                "target": [
                    Data(values=[1.7], dtype="f32", dynamic=[]),
                    Data(values=[0.6, 2.5], dtype="f32", dynamic=[]),
                ],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "partly-fed-size",
            calls={"pir": _partly_fed_size, "legacy": _partly_fed_size},
            vary={
                "height": [Data(values=[9], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "size-beats-scale",
            calls={"legacy": _size_beats_scale},
            vary={
                "target": [Data(values=[7, 9], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "align_corners": [False, True],
                "factor": [1.5, 1.7],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "before-3-3",
            vary={"x": [Data(values=[[[[1, 2, 4, 8]]]], dtype="f32")]},
            release="3.2",
            op="pir bilinear_interp",
            attrs={"interp_method": "bilinear", "align_corners": False, "scale": [1, 0.499999999]},
            expect={"out": [[[[1, 4]]]]},
        ),
        testing.Group(
            "legacy-since-3-3",
            vary={"x": [Data(values=[[[[1, 2, 4, 8]]]], dtype="f32")]},
            release="3.3",
            op="legacy bilinear_interp_v2",
            attrs={"interp_method": "bilinear", "align_corners": False, "scale": [1, 0.499999999]},
            expect={"out": [[[[1]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
