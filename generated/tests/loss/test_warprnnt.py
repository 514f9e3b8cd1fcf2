"""Generated from loss/warprnnt.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.warprnnt import TRANSLATOR


def _sample(blank, input, input_lengths, label, label_lengths):
    return F.rnnt_loss(input, label, input_lengths, label_lengths, blank, 0.25, "none")


def _sample_where(input, label):
    return input[2] == label[1] + 1


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "blank": [0, 4],
                "input": [Data(shape=[3, 6, 4, 5], draw=[-4, 0], dynamic=[0, 1, 2])],
                "input_lengths": [Data(values=[6, 1, 4])],
                "label": [Data(shape=[3, 3], draw=[1, 3])],
                "label_lengths": [Data(values=[3, 2, 0]), Data(values=[1, 3, 3])],
            },
            dtypes=[
                (["input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
                (["input_lengths", "label", "label_lengths"], {"pir": ["i32"], "legacy": ["i32"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "fewer-classes-than-labels",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "blank": [0],
                "input": [Data(shape=[3, 6, 4, 2], draw=[-4, 0], dynamic=[0, 1, 2])],
                "input_lengths": [Data(values=[6, 1, 4])],
                "label": [Data(shape=[3, 3], draw=[1, 1])],
                "label_lengths": [Data(values=[3, 2, 0])],
            },
            dtypes=[
                (["input"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["input_lengths", "label", "label_lengths"], {"pir": ["i32"], "legacy": ["i32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
