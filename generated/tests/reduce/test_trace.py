"""Generated from reduce/trace.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.trace import TRANSLATOR


def _sample(axis1, axis2, offset, x):
    return paddle.trace(x, offset, axis1, axis2)


def _sample_where(axis1, axis2, x):
    return axis1 % len(x) != axis2


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis1": [0, -1],
                "axis2": [1, 0],
                "offset": [0, 1, -2, 7],
                "x": [Data(shape=[3, 4]), Data(shape=[4, 2, 3])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "nan-elsewhere",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis1": [0],
                "axis2": [1],
                "offset": [0],
                "x": [Data(values=[[1.0, float("nan")], [float("inf"), 2.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            vary={"x": [Data(values=[[1.0, 2.0], [3.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="1.8",
            attrs={"offset": 1, "dim1": 1, "dim2": 0},
            expect={"out": [2]},
        ),
        testing.Group(
            "axes-swapped",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis1": [1], "axis2": [0], "offset": [1], "x": [Data(shape=[3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "axes-swapped-in-3-0",
            vary={"x": [Data(values=[[1.0, 2.0], [3.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            attrs={"offset": 1, "axis1": 1, "axis2": 0},
            expect={"out": 2},
        ),
        testing.Group(
            "axes-swapped-in-a-late-legacy-file",
            vary={"x": [Data(values=[[1.0, 2.0], [3.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="legacy trace",
            attrs={"offset": 1, "axis1": 1, "axis2": 0},
            expect={"out": 3},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
