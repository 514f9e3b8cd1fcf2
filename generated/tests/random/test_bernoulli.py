"""Generated from random/bernoulli.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.bernoulli import TRANSLATOR


def _sample(x):
    return paddle.bernoulli(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[40, 50], draw=[0, 0.5])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
        testing.Group(
            "certain",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[0.0, 1.0, 1.0, 0.0], draw=[0, 0.5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
