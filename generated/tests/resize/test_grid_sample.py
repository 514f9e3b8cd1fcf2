"""Generated from resize/grid_sample.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.resize.grid_sample import TRANSLATOR


def _sample(align_corners, grid, mode, padding_mode, x):
    return F.grid_sample(x, grid, mode, padding_mode, align_corners)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "grid": [Data(shape=[2, 5, 7, 2], draw=[-2.5, 2.5], dynamic=[0, 1, 2])],
                "mode": ["bilinear", "nearest"],
                "padding_mode": ["zeros", "border", "reflection"],
                "x": [Data(shape=[2, 3, 4, 6]), Data(shape=[2, 1, 5, 1])],
            },
            dtypes=[(["grid", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-image",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "grid": [Data(shape=[2, 5, 7, 2], draw=[-2.5, 2.5], dynamic=[0, 1, 2])],
                "mode": ["bilinear"],
                "padding_mode": ["zeros", "border", "reflection"],
                "x": [Data(shape=[2, 3, 4, 0])],
            },
            dtypes=[(["grid", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "bilinear",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "grid": [Data(shape=[2, 5, 7, 2], draw=[-2.5, 2.5], dynamic=[0, 1, 2])],
                "mode": ["bilinear"],
                "padding_mode": ["zeros", "border", "reflection"],
                "x": [Data(shape=[2, 3, 4, 6])],
            },
            dtypes=[(["grid", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "halfway",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "grid": [Data(shape=[2, 5, 7, 2], draw="halves", dynamic=[0, 1, 2])],
                "mode": ["nearest"],
                "padding_mode": ["zeros", "border", "reflection"],
                "x": [Data(shape=[2, 2, 4, 6])],
            },
            dtypes=[(["grid", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "volume",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "grid": [Data(shape=[2, 3, 4, 5, 3], draw=[-1.5, 1.5], dynamic=[0, 1, 2])],
                "mode": ["bilinear", "nearest"],
                "padding_mode": ["zeros", "border", "reflection"],
                "x": [Data(shape=[2, 2, 3, 4, 5])],
            },
            dtypes=[(["grid", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "volume-nearest",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "grid": [Data(shape=[2, 3, 4, 5, 3], draw=[-1.2, 1.2], dynamic=[0, 1, 2])],
                "mode": ["nearest"],
                "padding_mode": ["zeros", "reflection"],
                "x": [Data(shape=[2, 2, 3, 4, 5])],
            },
            dtypes=[(["grid", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "before-3-2",
            vary={
                "x": [Data(values=[[[[5, 7]]]], dtype="f32")],
                "grid": [
                    Data(values=[[[[0, 0]]]], dtype="f32", draw=[-2.5, 2.5], dynamic=[0, 1, 2])
                ],
            },
            release="3.1",
            op="pir grid_sample",
            attrs={"mode": "nearest"},
            expect={"out": [[[[7]]]]},
        ),
        testing.Group(
            "legacy-since-3-2",
            vary={
                "x": [Data(values=[[[[5, 7]]]], dtype="f32")],
                "grid": [
                    Data(values=[[[[0, 0]]]], dtype="f32", draw=[-2.5, 2.5], dynamic=[0, 1, 2])
                ],
            },
            release="3.2",
            op="legacy grid_sampler",
            attrs={"mode": "nearest"},
            expect={"out": [[[[5]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
