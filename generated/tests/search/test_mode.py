"""Generated from search/mode.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.mode import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.mode(x, axis, keepdim)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "keepdim": [False, True],
                "x": [Data(shape=[9], draw="repeating"), Data(shape=[7, 2, 12], draw="repeating")],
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
            "empty-axis",
            calls={"pir": _sample},
            vary={
                "axis": [-1],
                "keepdim": [False, True],
                "x": [Data(shape=[3, 0], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its axis is empty",
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [-1], "keepdim": [False, True], "x": [Data(shape=[], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "keepdim": [False, True],
                "x": [Data(shape=[12, 4], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
