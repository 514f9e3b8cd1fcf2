"""Generated from random/binomial.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.binomial import TRANSLATOR


def _sample(count, prob):
    return paddle.binomial(paddle.floor(count), prob)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "count": [Data(shape=[4000], draw=[20, 22])],
                "prob": [Data(shape=[4000], draw=[0.2, 0.3])],
            },
            dtypes=[(["count", "prob"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
        testing.Group(
            "likely",
            calls={"pir": _sample},
            vary={
                "count": [Data(shape=[4000], draw=[500, 501])],
                "prob": [Data(shape=[4000], draw=[0.7, 0.71])],
            },
            dtypes=[(["count", "prob"], {"pir": ["f32"], "legacy": ["f32"]})],
            random=True,
        ),
        testing.Group(
            "certain",
            calls={"pir": _sample},
            vary={
                "count": [Data(values=[5.0, 7.0, 0.0], draw=[20, 22])],
                "prob": [Data(values=[0.0, 1.0, 0.5], draw=[0.2, 0.3])],
            },
            dtypes=[(["count", "prob"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy",
            vary={
                "count": [Data(values=[5.0, 7.0], draw=[20, 22])],
                "prob": [Data(values=[0.0, 1.0], draw=[0.2, 0.3])],
            },
            dtypes=[(["count", "prob"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy binomial",
            expect={"out": [0, 7]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
