"""Generated from random/random.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.random import TRANSLATOR


def _sample(high, low, x):
    return paddle._C_ops.random(x, low, high)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={"high": [7], "low": [0, -3], "x": [Data(shape=[40, 50])]},
            dtypes=[(["x"], {"pir": ["f32", "i32", "i64"], "legacy": ["f32", "i32", "i64"]})],
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
