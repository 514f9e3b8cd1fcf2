"""Generated from logic/where.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.where import TRANSLATOR


def _sample(condition, x, y):
    return paddle.where(condition, x, y)


def _large_under_a_computed_condition(condition, x, y):
    return paddle.where(paddle.logical_not(condition), x, y)


def _in_place(condition, x, y):
    return paddle._C_ops.where_(condition, paddle.assign(x), y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "condition": [Data(shape=[2, 3, 4])],
                "x": [Data(shape=[2, 3, 4], dtype="f32")],
                "y": [Data(shape=[2, 3, 4], dtype="f32")],
            },
            dtypes=[(["condition"], {"pir": ["bool"], "legacy": ["bool"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "condition": [Data(shape=[])],
                "x": [Data(shape=[], dtype="i32")],
                "y": [Data(shape=[], dtype="i32")],
            },
            dtypes=[(["condition"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "broadcast",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "condition": [Data(shape=[3, 1])],
                "x": [Data(shape=[4], dtype="f64")],
                "y": [Data(shape=[2, 1, 1], dtype="f64")],
            },
            dtypes=[(["condition"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "booleans",
            calls={"pir": _sample},
            vary={
                "condition": [Data(shape=[9])],
                "x": [Data(shape=[9], dtype="bool")],
                "y": [Data(shape=[9], dtype="bool")],
            },
            dtypes=[(["condition"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "condition": [Data(shape=[16])],
                "x": [Data(shape=[16], dtype="f32", draw="special")],
                "y": [Data(shape=[16], dtype="f32", draw="special")],
            },
            dtypes=[(["condition"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "large-under-a-computed-condition",
            calls={
                "pir": _large_under_a_computed_condition,
                "legacy": _large_under_a_computed_condition,
            },
            vary={
                "condition": [Data(shape=[9])],
                "x": [Data(shape=[9], dtype="i64", draw="large")],
                "y": [Data(shape=[9], dtype="i64", draw="large")],
            },
            dtypes=[(["condition"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "in-place",
            calls={"pir": _in_place},
            vary={"condition": [Data(shape=[9])], "x": [Data(shape=[9])], "y": [Data(shape=[9])]},
            dtypes=[
                (["condition"], {"pir": ["bool"], "legacy": ["bool"]}),
                (["x", "y"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
