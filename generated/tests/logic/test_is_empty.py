"""Generated from logic/is_empty.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.is_empty import TRANSLATOR


def _sample(x):
    return paddle.is_empty(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[1]), Data(shape=[2, 3]), Data(shape=[2, 0])]},
            dtypes=[(["x"], {"pir": ["f32", "i64"], "legacy": ["f32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(shape=[3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [False]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
