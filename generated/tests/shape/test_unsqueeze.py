"""Generated from shape/unsqueeze.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.unsqueeze import TRANSLATOR


def _sample(axis, x):
    return paddle.unsqueeze(x, axis)


def _after_a_promotion(x):
    return paddle.unsqueeze(paddle.log1p(x), [0])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[0], [-1], [2, 0], [1, 1], [-1, -2], [-3, 1, 4]],
                "x": [Data(shape=[2, 3]), Data(shape=[3, 0, 2])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "after-a-promotion",
            calls={"pir": _after_a_promotion},
            vary={"x": [Data(values=[[1, 5]], dtype="i32")]},
            refused="records another dtype",
        ),
        testing.Group(
            "after-a-promotion-to-fewer-bytes",
            calls={"pir": _after_a_promotion},
            vary={"x": [Data(values=[[1, 5]], dtype="i64", dynamic=[1])]},
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[0, -1]], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor", "list"]},
        ),
        testing.Group(
            "no-axes",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[]], "x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor", "list"]},
        ),
        testing.Group(
            "first-version",
            vary={"x": [Data(values=[1, 2], dtype="i32")], "axis": [[1]]},
            release="1.8",
            op="unsqueeze",
            expect={"out": [[1], [2]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
