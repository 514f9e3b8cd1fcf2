"""Generated from index/gather_tree.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.index.gather_tree import TRANSLATOR


def _sample(ids, parents):
    return F.gather_tree(ids, parents)


def _sample_where(ids, parents):
    return ids == parents


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "ids": [Data(shape=[5, 2, 3]), Data(shape=[1, 4, 3])],
                "parents": [Data(shape=[5, 2, 3], draw=[0, 2]), Data(shape=[1, 4, 3], draw=[0, 2])],
            },
            dtypes=[(["ids", "parents"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ids": [Data(shape=[5, 2, 3], draw="large")],
                "parents": [Data(shape=[5, 2, 3], draw=[0, 2])],
            },
            dtypes=[(["ids", "parents"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
