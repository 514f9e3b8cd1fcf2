"""Generated from loss/bce_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.bce_loss import TRANSLATOR


def _sample(input, label):
    return F.binary_cross_entropy(input, label, reduction="none")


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
                "input": [Data(shape=[5], draw="unit"), Data(shape=[2, 3, 4], draw="unit")],
                "label": [Data(shape=[5], draw="unit"), Data(shape=[2, 3, 4], draw="unit")],
            },
            dtypes=[(["input", "label"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "certain",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "input": [Data(values=[0.0, 1.0, 0.0, 1.0], draw="unit")],
                "label": [Data(values=[0.0, 0.0, 0.75, 1.0], draw="unit")],
            },
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
