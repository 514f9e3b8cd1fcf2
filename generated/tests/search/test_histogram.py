"""Generated from search/histogram.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.histogram import TRANSLATOR


def _sample(bins, high, input, low):
    return paddle.histogram(input, bins, low, high)


def _weighted(input, weight):
    return paddle.histogram(input, 4, -1.5, 2.5, weight)


def _density(input):
    return paddle.histogram(input, 4, -1, 2, density=True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bins": [1, 7],
                "high": [0, 5],
                "input": [Data(shape=[20]), Data(shape=[3, 7])],
                "low": [0, -2],
            },
            dtypes=[
                (
                    ["input"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "on-the-edges",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bins": [49],
                "high": [49],
                "input": [Data(values=[0, 7, 14, 21, 28, 35, 41, 42, 49, 50], dtype="f32")],
                "low": [0],
            },
        ),
        testing.Group(
            "too-wide",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bins": [7],
                "high": [0],
                "input": [Data(values=[0, 1000000000], dtype="i32")],
                "low": [0],
            },
            raises="does not fit in the 32 bits",
        ),
        testing.Group(
            "all-equal",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bins": [5],
                "high": [0],
                "input": [Data(values=[3, 3], dtype="i32")],
                "low": [0],
            },
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bins": [4],
                "high": [2],
                "input": [Data(shape=[20], draw="special")],
                "low": [-2],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "weighted",
            calls={"pir": _weighted},
            vary={"input": [Data(shape=[20])], "weight": [Data(shape=[20])]},
            dtypes=[(["input", "weight"], {"pir": ["f32", "i32"], "legacy": ["f32", "i32"]})],
        ),
        testing.Group(
            "density",
            calls={"pir": _density},
            vary={"input": [Data(shape=[20])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
