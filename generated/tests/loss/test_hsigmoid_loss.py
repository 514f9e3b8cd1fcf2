"""Generated from loss/hsigmoid_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.hsigmoid_loss import TRANSLATOR


def _sample(bias, label, num_classes, w, x):
    return F.hsigmoid_loss(x, label, num_classes, w, bias)


def _given_tree(bias, code, label, path, w, x):
    return F.hsigmoid_loss(x, label, 8, w, bias, path, code)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bias": [None, Data(shape=[8, 1])],
                "label": [Data(shape=[6, 1], draw=[0, 4])],
                "num_classes": [5, 8, 9],
                "w": [Data(shape=[8, 3])],
                "x": [Data(shape=[6, 3])],
            },
            dtypes=[
                (["bias", "w", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "given-tree",
            calls={"pir": _given_tree, "legacy": _given_tree},
            vary={
                "bias": [Data(shape=[8, 1])],
                "code": [Data(values=[[1, 0, 1], [0, 1, 1]])],
                "label": [Data(shape=[2, 1], draw=[0, 4])],
                "path": [Data(values=[[0, 3, 7], [2, -1, 4]])],
                "w": [Data(shape=[8, 3])],
                "x": [Data(shape=[2, 3], draw=[-30, 30])],
            },
            dtypes=[
                (["bias", "w", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["code", "label", "path"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "nan",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bias": [None],
                "label": [Data(shape=[2, 1], draw=[0, 4])],
                "num_classes": [5],
                "w": [Data(shape=[8, 3])],
                "x": [Data(values=[[1.0, float("nan"), 0.0], [1.0, 2.0, 3.0]])],
            },
            dtypes=[
                (["label"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["w", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
