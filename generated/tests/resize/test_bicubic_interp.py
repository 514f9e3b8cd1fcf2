"""Generated from resize/bicubic_interp.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.resize.bicubic_interp import TRANSLATOR


def _sample(align_corners, data_format, factor, size, x):
    return F.interpolate(x, size, factor, "bicubic", align_corners, data_format=data_format)


def _sample_where(factor, size):
    return (size is None) != (factor is None)


def _fed_size(target, x):
    return F.interpolate(x, target, mode="bicubic")


def _fed_scale(target, x):
    return F.interpolate(x, None, target, mode="bicubic")


def _first_version(align_corners, factor, x):
    return legacy_op(
        "bicubic_interp",
        "Out",
        X=x,
        scale=factor,
        interp_method="bicubic",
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
                "data_format": ["NCHW", "NHWC"],
                "factor": [None, 2, [0.75, 1.5], [1.7, 0.8]],
                "size": [None, [8, 3]],
                "x": [Data(shape=[2, 3, 5, 7]), Data(shape=[1, 4, 6, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-row",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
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
                "data_format": ["NCHW"],
                "factor": [[0.25, 2], [0.25, 0.5]],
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
                "data_format": ["NCHW"],
                "factor": [1.125, [1.125, 2]],
                "size": [None],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-size",
            calls={"pir": _fed_size, "legacy": _fed_size},
            vary={
                "target": [Data(values=[8, 1], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-scale",
            calls={"pir": _fed_scale, "legacy": _fed_scale},
            vary={
                "target": [Data(values=[1.7], dtype="f32", dynamic=[])],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "align_corners": [False, True],
                "factor": [2.0, 1.7],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "before-3-3",
            vary={"x": [Data(values=[[[[1, 2, 4, 8]]]], dtype="f32")]},
            release="3.2",
            op="pir bicubic_interp",
            attrs={"interp_method": "bicubic", "align_corners": False, "scale": [1, 0.499999999]},
            expect={"out": [[[[1.3125, 6.1875]]]]},
        ),
        testing.Group(
            "legacy-since-3-3",
            vary={"x": [Data(values=[[[[1, 2, 4, 8]]]], dtype="f32")]},
            release="3.3",
            op="legacy bicubic_interp_v2",
            attrs={"interp_method": "bicubic", "align_corners": False, "scale": [1, 0.499999999]},
            expect={"out": [[[[0.90625]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
