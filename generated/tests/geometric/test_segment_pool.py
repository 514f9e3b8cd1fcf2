"""Generated from geometric/segment_pool.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.geometric.segment_pool import TRANSLATOR


def _sample(pooltype, segment_ids, x):
    return getattr(paddle.geometric, "segment_" + pooltype.lower())(x, segment_ids)


def _large_integers(segment_ids, x):
    g = paddle.geometric
    return [pool(x, segment_ids) for pool in (g.segment_sum, g.segment_mean, g.segment_max)]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "pooltype": ["SUM", "MEAN", "MIN", "MAX"],
                "segment_ids": [
                    Data(values=[0, 0, 0, 1, 2, 2], dtype="i32"),
                    Data(values=[1, 1, 4, 4, 4, 6], dtype="i64"),
                ],
                "x": [Data(shape=[6]), Data(shape=[6, 3]), Data(shape=[6, 2, 3])],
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
            "large-integers",
            calls={"pir": _large_integers, "legacy": _large_integers},
            vary={
                "segment_ids": [Data(values=[0, 0, 0, 1, 2, 2], dtype="i32")],
                "x": [Data(shape=[6, 3], dtype="i32", draw=[-500000000, 500000000])],
            },
        ),
        testing.Group(
            "infinite-extremes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "pooltype": ["MAX", "MIN"],
                "segment_ids": [Data(values=[1, 1], dtype="i32")],
                "x": [
                    Data(
                        values=[
                            [float("-inf"), float("inf"), float("nan")],
                            [float("-inf"), float("inf"), float("nan")],
                        ],
                        dtype="f32",
                    )
                ],
            },
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
