"""Generated from shape/diagonal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.diagonal import TRANSLATOR


def _sample(axis1, axis2, offset, x):
    return paddle.diagonal(x, offset, axis1, axis2)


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
                "axis2": [0, 1],
                "offset": [0, 1, -2],
                "x": [Data(shape=[3, 5]), Data(shape=[4, 3, 5]), Data(shape=[5, 2, 4, 3])],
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
            "outside",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis1": [0], "axis2": [1], "offset": [7, -4], "x": [Data(shape=[3, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
