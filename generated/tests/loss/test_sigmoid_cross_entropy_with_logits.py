"""Generated from loss/sigmoid_cross_entropy_with_logits.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.loss.sigmoid_cross_entropy_with_logits import TRANSLATOR


def _sample(label, pos_weight, x):
    return F.binary_cross_entropy_with_logits(x, label, reduction="none", pos_weight=pos_weight)


def _sample_where(label, x):
    return x == label


def _ignored_and_normalized_pir(label, x):
    return paddle._C_ops.sigmoid_cross_entropy_with_logits(x, label, None, True, 2)


def _ignored_and_normalized_legacy(label, x):
    return legacy_op(
        "sigmoid_cross_entropy_with_logits",
        dict(Out=x.dtype),
        X=x,
        Label=label,
        normalize=True,
        ignore_index=2,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "label": [Data(shape=[4], draw="unit"), Data(shape=[2, 3, 4], draw="unit")],
                "pos_weight": [None, Data(shape=[4], draw="positive")],
                "x": [Data(shape=[4], draw=[-30, 30]), Data(shape=[2, 3, 4], draw=[-30, 30])],
            },
            dtypes=[
                (["label", "pos_weight", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})
            ],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"legacy": _sample},
            vary={
                "label": [Data(shape=[], draw="unit")],
                "pos_weight": [Data(shape=[], draw="positive")],
                "x": [Data(shape=[], draw=[-30, 30])],
            },
            dtypes=[(["label", "pos_weight", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "ignored-and-normalized",
            calls={"pir": _ignored_and_normalized_pir, "legacy": _ignored_and_normalized_legacy},
            where=_sample_where,
            vary={
                "label": [
                    Data(values=[0.0, 2.0, 2.75, 0.5], draw="unit"),
                    Data(values=0.5, draw="unit"),
                ],
                "x": [Data(shape=[4], draw=[-30, 30]), Data(shape=[], draw=[-30, 30])],
            },
            dtypes=[(["label", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "whole-term-in-legacy",
            vary={
                "x": [Data(values=[-2.0], draw=[-30, 30])],
                "label": [Data(values=[1.0], draw="unit")],
                "pos_weight": [Data(values=[3.0], draw="positive")],
            },
            dtypes=[(["x", "label", "pos_weight"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy sigmoid_cross_entropy_with_logits",
            expect={"out": [6.380784]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
