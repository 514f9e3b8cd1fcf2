"""Generated from search/median.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.median import TRANSLATOR


def _sample(axis, keepdim, mode, x):
    return paddle.median(x, axis, keepdim, mode)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "axis": [None, 0, -1],
                "keepdim": [False, True],
                "mode": ["avg", "min"],
                "x": [Data(shape=[7], draw="distinct"), Data(shape=[4, 3, 6], draw="distinct")],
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
            "zero-d",
            calls={"pir": _sample},
            vary={
                "axis": [None],
                "keepdim": [False, True],
                "mode": ["avg", "min"],
                "x": [Data(shape=[], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "axis": [None, 0, 1],
                "keepdim": [False, True],
                "mode": ["avg", "min"],
                "x": [Data(shape=[0, 3], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "no-integers",
            calls={"pir": _sample},
            vary={
                "axis": [0],
                "keepdim": [False, True],
                "mode": ["min"],
                "x": [Data(shape=[0, 3], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
        testing.Group(
            "nan",
            calls={"pir": _sample},
            vary={
                "axis": [1],
                "keepdim": [False, True],
                "mode": ["min"],
                "x": [
                    Data(
                        values=[
                            [1, float("nan"), 3, float("nan")],
                            [float("inf"), 0, 2, float("-inf")],
                        ],
                        dtype="f32",
                        draw="distinct",
                    )
                ],
            },
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
