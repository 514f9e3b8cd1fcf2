"""Generated from geometric/reindex_graph.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.geometric.reindex_graph import TRANSLATOR


def _sample(count, neighbors, x):
    return paddle.geometric.reindex_graph(x, neighbors, count)


def _sample_where(neighbors, x):
    return x == [3] and neighbors == [8]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "count": [
                    Data(values=[3, 1, 4]),
                    Data(values=[0, 8, 0]),
                    Data(values=[1, 0, 2, 3, 2, 0]),
                ],
                "neighbors": [Data(shape=[8], draw=[0, 9])],
                "x": [Data(shape=[3], draw=[0, 6])],
            },
            dtypes=[
                (["count"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["neighbors", "x"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "repeated-node",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "count": [Data(values=[3, 1, 4])],
                "neighbors": [Data(values=[8, 5, 2, 8, 1, 5, 9, 1], draw=[0, 9])],
                "x": [Data(values=[5, 2, 5], draw=[0, 6])],
            },
            dtypes=[
                (["count"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["neighbors", "x"], {"pir": ["i32"], "legacy": ["i32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
