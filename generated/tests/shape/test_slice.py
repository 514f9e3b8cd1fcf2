"""Generated from shape/slice.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.slice import TRANSLATOR


def _sample(axes, ends, input, starts):
    return paddle.slice(input, axes, starts, ends)


def _last_row(i, input):
    return input[i]


def _zero_d(input):
    return input[1, 2]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1], [-1, 0]],
                "ends": [[3, 99], [-1, 4]],
                "input": [Data(shape=[4, 5]), Data(shape=[4, 5, 6])],
                "starts": [[0, 1], [-3, 2]],
            },
            dtypes=[
                (
                    ["input"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            fed={"ends": ["tensor", "list"], "starts": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "last-row",
            calls={"pir": _last_row, "legacy": _last_row},
            vary={"i": [Data(values=-1, dtype="i64")], "input": [Data(shape=[3, 4])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _zero_d, "legacy": _zero_d},
            vary={"input": [Data(shape=[3, 4])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"input": [Data(values=[5, 6, 7], dtype="i32")]},
            release="2.4",
            attrs={"axes": [0], "starts": [1], "ends": [2], "decrease_axis": [0]},
            expect={"out": [6]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
