"""Generated from loss/huber_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.loss.huber_loss import TRANSLATOR


def _sample(delta, input, label):
    return F.smooth_l1_loss(input, label, "none", delta)


def _sample_where(input, label):
    return input == label


def _residual(input, label):
    results = dict(Out=input.dtype, Residual=input.dtype)
    return legacy_op("huber_loss", results, X=input, Y=label, delta=0.5)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "delta": [1.0, 2.5],
                "input": [Data(shape=[5]), Data(shape=[2, 3, 4])],
                "label": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["input", "label"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "residual",
            calls={"legacy": _residual},
            vary={"input": [Data(shape=[5])], "label": [Data(shape=[5])]},
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
