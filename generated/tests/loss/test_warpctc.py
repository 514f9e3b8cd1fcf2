"""Generated from loss/warpctc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.warpctc import TRANSLATOR


def _sample(blank, label, labels_length, logits, logits_length):
    return F.ctc_loss(logits, label, logits_length, labels_length, blank, "none")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "blank": [0, 4],
                "label": [Data(shape=[4, 3], draw=[1, 3])],
                "labels_length": [Data(shape=[4], draw=[0, 3])],
                "logits": [Data(shape=[7, 4, 5], dynamic=[0, 1])],
                "logits_length": [Data(shape=[4], draw=[3, 7])],
            },
            dtypes=[
                (["label"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["labels_length", "logits_length"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["logits"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "too-long-empty-and-repeated",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "blank": [0],
                "label": [
                    Data(values=[[1, 1, 2], [1, 2, 3], [-1, -1, -1], [2, 2, 2]], draw=[1, 3])
                ],
                "labels_length": [Data(values=[3, 3, 0, 3], draw=[0, 3])],
                "logits": [Data(shape=[7, 4, 5], dynamic=[0, 1])],
                "logits_length": [Data(values=[3, 2, 4, 5], draw=[3, 7])],
            },
            dtypes=[
                (["label"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["labels_length", "logits_length"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["logits"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "by-lod",
            vary={
                "logits": [Data(values=[[1.0, 2.0]], dynamic=[0, 1])],
                "label": [Data(values=[[1]], dtype="i32", draw=[1, 3])],
                "logits_length": [None],
                "labels_length": [None],
            },
            dtypes=[(["logits"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            refused="LoD",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
