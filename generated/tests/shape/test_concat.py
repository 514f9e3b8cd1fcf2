"""Generated from shape/concat.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.concat import TRANSLATOR


def _sample(axis, x):
    return paddle.concat(x, axis)


def _complex(x):
    return paddle.as_real(paddle.concat([paddle.complex(item, item * 2) for item in x]))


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
                    [Data(shape=[4]), Data(shape=[1])],
                    [Data(shape=[2, 3])],
                ],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "f16"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool", "f16"],
                    },
                )
            ],
            fed={"axis": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "fed-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [Data(values=[1], dtype="i64")],
                "x": [
                    [Data(shape=[2, 3]), Data(shape=[2, 1])],
                    [Data(shape=[2, 3]), Data(shape=[2, 3])],
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-operands",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [1],
                "x": [
                    [Data(shape=[2, 0]), Data(shape=[2, 3]), Data(shape=[2, 0])],
                    [Data(shape=[2, 3]), Data(shape=[2, 0])],
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "all-empty",
            calls={"pir": _sample},
            vary={"axis": [1], "x": [[Data(shape=[0, 3]), Data(shape=[0, 2])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor"]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [[Data(shape=[2, 3]), Data(shape=[2, 3]), Data(shape=[2, 3])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
