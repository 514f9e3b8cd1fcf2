"""Generated from search/nonzero.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.nonzero import TRANSLATOR


def _sample(condition):
    return paddle.nonzero(condition)


def _complex(condition):
    return paddle.nonzero(paddle.as_complex(condition))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "condition": [
                    Data(shape=[9], draw="repeating"),
                    Data(shape=[3, 4], draw="repeating"),
                    Data(shape=[2, 3, 1, 4], draw="repeating"),
                ]
            },
            dtypes=[
                (
                    ["condition"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "i16"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool", "i16"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"condition": [Data(shape=[12, 2], draw="repeating", dynamic=[0])]},
            dtypes=[(["condition"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nothing",
            calls={"pir": _sample, "legacy": _sample},
            vary={"condition": [Data(values=[[0, 0, 0]], dtype="i32", draw="repeating")]},
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "condition": [
                    Data(
                        values=[float("nan"), 0, -0.0, 0.25, float("-inf")],
                        dtype="f32",
                        draw="repeating",
                    )
                ]
            },
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"condition": [Data(shape=[0, 3], draw="repeating")]},
            dtypes=[(["condition"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
