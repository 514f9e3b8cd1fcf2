"""Generated from random/standard_gamma.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.standard_gamma import TRANSLATOR


def _sample(x):
    return paddle.standard_gamma(x)


def _small(x):
    return paddle.log(paddle.standard_gamma(x))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={"x": [Data(shape=[200, 250], draw=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
        testing.Group(
            "small",
            calls={"pir": _small},
            vary={"x": [Data(shape=[50000], draw=[0.4, 0.5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            random=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample},
            vary={"x": [Data(shape=[4000], draw=[900, 901])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            random=True,
        ),
        testing.Group(
            "legacy",
            vary={"x": [Data(values=[1e-12, 1000000000000.0], draw=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy standard_gamma",
            expect={"out": [0.0, 1000000000000.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
