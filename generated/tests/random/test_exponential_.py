"""Generated from random/exponential_.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.exponential_ import TRANSLATOR


def _sample(lam, x):
    return paddle.assign(x).exponential_(lam)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"lam": [1.0, 2.5], "x": [Data(shape=[400, 500])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
