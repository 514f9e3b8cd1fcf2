"""Generated from math/lerp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.lerp import TRANSLATOR


def _sample(weight, x, y):
    return paddle.lerp(x, y, weight)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "weight": [Data(shape=[]), Data(shape=[4])],
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [Data(shape=[]), Data(shape=[3, 1])],
            },
            dtypes=[(["weight", "x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
