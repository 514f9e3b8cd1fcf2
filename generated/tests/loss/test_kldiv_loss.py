"""Generated from loss/kldiv_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.loss.kldiv_loss import TRANSLATOR


def _sample_pir(input, label, log_target, reduction):
    return paddle._C_ops.kldiv_loss(input, label, reduction, log_target)


def _sample_legacy(input, label, reduction):
    return legacy_op(
        "kldiv_loss", dict(Loss=input.dtype), X=input, Target=label, reduction=reduction
    )


def _sample_where(input, label):
    return input == label


def _zero_target(input, label):
    return F.kl_div(input, label, "none")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "input": [Data(shape=[5]), Data(shape=[2, 3, 4])],
                "label": [Data(shape=[5]), Data(shape=[2, 3, 4])],
                "log_target": [False, True],
                "reduction": ["none", "mean", "sum", "batchmean"],
            },
            dtypes=[(["input", "label"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-target",
            calls={"pir": _zero_target, "legacy": _zero_target},
            vary={"input": [Data(shape=[5])], "label": [Data(values=[0.0, 0.5, 0.25, 0.0, 0.25])]},
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"input": [Data(values=[-1.0, -2.0])], "label": [Data(values=[1.0, 1.0])]},
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"reduction": "sum"},
            expect={"out": [3.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
