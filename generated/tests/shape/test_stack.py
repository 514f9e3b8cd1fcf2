"""Generated from shape/stack.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.stack import TRANSLATOR


def _sample(axis, x):
    return paddle.stack(x, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "x": [
                    [Data(shape=[2, 3]), Data(shape=[2, 3]), Data(shape=[2, 3])],
                    [Data(shape=[]), Data(shape=[])],
                    [Data(shape=[4])],
                ],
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
            "middle",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [1, -2],
                "x": [[Data(shape=[2, 3]), Data(shape=[2, 3]), Data(shape=[2, 3])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [1], "x": [[Data(shape=[0, 3]), Data(shape=[0, 3])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
