"""Generated from loss/nll_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.nll_loss import TRANSLATOR


def _sample(ignore_index, input, label, reduction, weight):
    return F.nll_loss(input, label, weight, ignore_index, reduction)


def _sample_where(ignore_index, input, label, reduction):
    return label == input[:1] + input[2:] and (reduction == "none" or ignore_index < 0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "ignore_index": [-100, 1],
                "input": [Data(shape=[5, 3], dynamic=[0]), Data(shape=[2, 3, 4, 2], dynamic=[0])],
                "label": [
                    Data(shape=[5], draw=[0, 2], dynamic=[0]),
                    Data(shape=[2, 4, 2], draw=[0, 2], dynamic=[0]),
                ],
                "reduction": ["mean", "sum", "none"],
                "weight": [None, Data(shape=[3], draw="positive", dynamic=[])],
            },
            dtypes=[
                (["input", "weight"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "all-ignored",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ignore_index": [-100],
                "input": [Data(shape=[1, 3], dynamic=[0])],
                "label": [Data(values=[-100], draw=[0, 2], dynamic=[0])],
                "reduction": ["mean", "sum", "none"],
                "weight": [Data(shape=[3], draw="positive", dynamic=[])],
            },
            dtypes=[
                (["input", "weight"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "mean-of-the-rest",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ignore_index": [1],
                "input": [Data(shape=[5, 3], dynamic=[0])],
                "label": [Data(values=[1, 0, 2, 2, 0], draw=[0, 2], dynamic=[0])],
                "reduction": ["mean", "sum", "none"],
                "weight": [None, Data(shape=[3], draw="positive", dynamic=[])],
            },
            dtypes=[
                (["input", "weight"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "weights-cancel",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ignore_index": [-100],
                "input": [Data(shape=[2, 3], dynamic=[0])],
                "label": [Data(values=[0, 1], draw=[0, 2], dynamic=[0])],
                "reduction": ["mean", "sum", "none"],
                "weight": [Data(values=[2, -2, 1], draw="positive", dynamic=[])],
            },
            dtypes=[
                (["input", "weight"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "column-of-labels",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ignore_index": [-100],
                "input": [Data(shape=[5, 3], dynamic=[0])],
                "label": [Data(shape=[5, 1], draw=[0, 2], dynamic=[0])],
                "reduction": ["none"],
                "weight": [None],
            },
            dtypes=[
                (["input"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
