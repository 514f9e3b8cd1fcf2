"""Generated from loss/log_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.log_loss import TRANSLATOR


def _sample(epsilon, input, label):
    return F.log_loss(input, label, epsilon)


def _sample_where(input, label):
    return input == label


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "epsilon": [0.0001, 0.25],
                "input": [Data(shape=[5, 1], draw="unit", dynamic=[0])],
                "label": [Data(shape=[5, 1], draw="unit", dynamic=[0])],
            },
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "certain",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "epsilon": [1e-07],
                "input": [Data(values=[[0.0], [1.0]], draw="unit", dynamic=[0])],
                "label": [Data(values=[[1.0], [0.0]], draw="unit", dynamic=[0])],
            },
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
