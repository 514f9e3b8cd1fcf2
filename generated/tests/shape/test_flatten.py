"""Generated from shape/flatten.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.flatten import TRANSLATOR


def _sample(start_axis, stop_axis, x):
    return paddle.flatten(x, start_axis, stop_axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "start_axis": [0, 1, -2],
                "stop_axis": [2, -1],
                "x": [Data(shape=[2, 3, 4, 5]), Data(shape=[0, 3, 2, 4]), Data(shape=[2, 3, 0, 4])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "u8"],
                        "legacy": ["f32", "f64", "i32", "i64", "u8"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"start_axis": [0], "stop_axis": [-1], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={"start_axis": [2], "stop_axis": [-2], "x": [Data(shape=[2, 3, 4, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "dynamic-batch",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "start_axis": [0, 1],
                "stop_axis": [2],
                "x": [Data(shape=[2, 3, 4, 5], dynamic=[0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
