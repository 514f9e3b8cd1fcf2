"""Generated from activation/maxout.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.activation.maxout import TRANSLATOR


def _sample(axis, groups, x):
    return F.maxout(x, groups, axis)


def _sample_where(axis, groups, x):
    return x[axis] % groups == 0


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [1, -1, 3],
                "groups": [2, 3],
                "x": [Data(shape=[2, 6, 3, 12], dynamic=[0, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
