"""Generated from shape/tril_triu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.tril_triu import TRANSLATOR


def _sample(diagonal, lower, x):
    return (paddle.tril if lower else paddle.triu)(x, diagonal)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "diagonal": [0, 1, -2, 9],
                "lower": [False, True],
                "x": [Data(shape=[3, 4]), Data(shape=[2, 4, 3]), Data(shape=[1, 1])],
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
            thorough=True,
        ),
        testing.Group(
            "non-finite",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "diagonal": [0],
                "lower": [False, True],
                "x": [Data(shape=[4, 4], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "diagonal": [0],
                "lower": [False, True],
                "x": [Data(shape=[3, 4], dtype="i64", draw="large")],
            },
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"diagonal": [0], "lower": [False, True], "x": [Data(shape=[0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
