"""Generated from loss/accuracy.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.loss.accuracy import TRANSLATOR


def _sample(k, label, x):
    return paddle.metric.accuracy(x, label, k)


def _counts_pir(label, x):
    return paddle._C_ops.accuracy(*paddle.topk(x, 2), label)


def _counts_legacy(label, x):
    scores, best = paddle.topk(x, 2)
    return legacy_op(
        "accuracy",
        dict(Accuracy="float32", Correct="int32", Total="int32"),
        Out=scores,
        Indices=best,
        Label=label,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "k": [1, 3],
                "label": [Data(shape=[9, 1], draw=[0, 3])],
                "x": [Data(shape=[9, 4], draw="distinct")],
            },
            dtypes=[
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "one-row",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "k": [1],
                "label": [Data(values=[[1]], draw=[0, 3])],
                "x": [Data(values=[[1, 3, 2]], draw="distinct")],
            },
            dtypes=[
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "counts",
            calls={"pir": _counts_pir, "legacy": _counts_legacy},
            vary={
                "label": [Data(shape=[9, 1], draw=[0, 3])],
                "x": [Data(shape=[9, 4], draw="distinct")],
            },
            dtypes=[
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
