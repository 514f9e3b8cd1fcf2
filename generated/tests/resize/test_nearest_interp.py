"""Generated from resize/nearest_interp.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.resize.nearest_interp import TRANSLATOR


def _sample(data_format, factor, size, x):
    return F.interpolate(x, size, factor, "nearest", data_format=data_format)


def _sample_where(factor, size):
    return (size is None) != (factor is None)


def _rounded_size_fed(target, x):
    return F.interpolate(x, None, target)


def _fed_size(target, x):
    return F.interpolate(x, target, mode="nearest")


def _fed_scale(target, x):
    return F.interpolate(x, None, target, mode="nearest")


def _scale_sets_the_step_pir(target, x):
    return paddle._C_ops.nearest_interp(
        x, target, None, None, "NCHW", 2, 2, 2, [3.0, 4.0], "nearest", False, 1
    )


def _scale_sets_the_step_legacy(target, x):
    return legacy_op(
        "nearest_interp_v2",
        "Out",
        X=x,
        OutSize=target,
        scale=[3.0, 4.0],
        out_h=2,
        out_w=2,
        interp_method="nearest",
        align_corners=False,
    )


def _first_version(align_corners, factor, x):
    return legacy_op(
        "nearest_interp",
        "Out",
        X=x,
        scale=factor,
        interp_method="nearest",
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
                "data_format": ["NCHW", "NHWC"],
                "factor": [None, [2, 3], [0.5, 1.5], [1.7, 0.8]],
                "size": [None, [10, 21], [1, 9]],
                "x": [Data(shape=[2, 3, 5, 7]), Data(shape=[1, 4, 6, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "volume",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "factor": [[2, 1, 3], [1.5, 0.6, 2]],
                "size": [None],
                "x": [Data(shape=[1, 2, 3, 4, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "factor": [2],
                "size": [None],
                "x": [Data(shape=[2, 3, 5, 7], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
        ),
        testing.Group(
            "rounded-step",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "factor": [None],
                "size": [[82, 46]],
                "x": [Data(shape=[1, 1, 2, 14])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "every-plain-factor",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "factor": [[5, 7], [6, 11], [9, 13], [14, 15]],
                "size": [None],
                "x": [Data(shape=[1, 1, 3, 40])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "whole-ratios",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "factor": [None],
                "size": [[2, 3], [8, 18]],
                "x": [Data(shape=[1, 2, 4, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "size-stays",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "factor": [1.125, [1.125, 2]],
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
                "data_format": ["NCHW"],
                "factor": [0.7],
                "size": [None],
                "x": [Data(shape=[1, 1, 10, 90])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "rounded-size-fed",
            calls={"pir": _rounded_size_fed, "legacy": _rounded_size_fed},
            vary={
                "target": [Data(values=[0.7, 1.1], dtype="f32", dynamic=[])],
                "x": [Data(shape=[1, 1, 10, 20]), Data(shape=[1, 1, 1000, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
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
            "scale-sets-the-step",
            calls={"pir": _scale_sets_the_step_pir, "legacy": _scale_sets_the_step_legacy},
            vary={
                "target": [Data(values=[10, 14], dtype="i32", weight=True)],
                "x": [Data(shape=[2, 3, 5, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "too-few-scales",
            vary={"x": [Data(values=[[[[1, 2, 4, 8]]]], dtype="f32")]},
            release="3.0",
            op="pir nearest_interp",
            attrs={
                "interp_method": "nearest",
                "align_corners": False,
                "scale": [3.0],
                "out_h": 1,
                "out_w": 2,
            },
            expect={"out": [[[[1, 4]]]]},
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
            op="pir nearest_interp",
            attrs={"interp_method": "nearest", "align_corners": False, "scale": [1, 0.499999999]},
            expect={"out": [[[[1, 4]]]]},
        ),
        testing.Group(
            "legacy-since-3-3",
            vary={"x": [Data(values=[[[[1, 2, 4, 8]]]], dtype="f32")]},
            release="3.3",
            op="legacy nearest_interp_v2",
            attrs={"interp_method": "nearest", "align_corners": False, "scale": [1, 0.499999999]},
            expect={"out": [[[[1]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
