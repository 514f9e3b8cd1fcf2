"""Generated from loss/hinge_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.loss.hinge_loss import TRANSLATOR


def _sample_pir(input, label):
    return paddle._C_ops.hinge_loss(input, label)


def _sample_legacy(input, label):
    return legacy_op("hinge_loss", dict(Loss=input.dtype), Logits=input, Labels=label)


def _sample_where(input, label):
    return input == label


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "input": [Data(shape=[9, 1], dynamic=[0])],
                "label": [Data(shape=[9, 1], draw="unit", dynamic=[0])],
            },
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "input": [Data(shape=[9, 1], draw="special", dynamic=[0])],
                "label": [Data(shape=[9, 1], draw="unit", dynamic=[0])],
            },
            dtypes=[(["input", "label"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
