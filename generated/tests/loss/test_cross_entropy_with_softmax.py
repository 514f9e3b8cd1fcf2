"""Generated from loss/cross_entropy_with_softmax.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.loss.cross_entropy_with_softmax import TRANSLATOR


def _sample(axis, ignore_index, input, label):
    return F.softmax_with_cross_entropy(input, label, False, ignore_index, True, True, axis)


def _sample_where(axis, input, label):
    return label == [1 if i == axis % len(input) else n for i, n in enumerate(input)]


def _distributions(input, label):
    return F.softmax_with_cross_entropy(input, label, True, axis=0)


def _probabilities(input, label):
    return F.cross_entropy(input, label, reduction="none", use_softmax=False)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [-1, 1],
                "ignore_index": [-100, 1],
                "input": [Data(shape=[5, 4]), Data(shape=[2, 3, 4])],
                "label": [
                    Data(shape=[5, 1], dtype="i64", draw=[0, 3]),
                    Data(shape=[2, 1, 4], dtype="i32", draw=[0, 2]),
                ],
            },
            dtypes=[(["input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "distributions",
            calls={"pir": _distributions, "legacy": _distributions},
            vary={
                "input": [Data(shape=[5, 4])],
                "label": [Data(shape=[5, 4], dtype="f32", draw="unit")],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "capped",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1],
                "ignore_index": [-100],
                "input": [Data(values=[[0.0, -200.0, 1.0], [300.0, 2.0, 290.0], [1.0, 2.0, 3.0]])],
                "label": [Data(values=[[1], [2], [-100]], dtype="i64")],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "probabilities",
            calls={"pir": _probabilities, "legacy": _probabilities},
            vary={
                "input": [Data(values=[[0.25, 0.75], [0.0, 1.0], [0.5, 0.5]])],
                "label": [Data(values=[[1], [0], [-100]], dtype="i64")],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "unsound",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1],
                "ignore_index": [-100],
                "input": [
                    Data(
                        values=[
                            [0.0, float("nan"), 1.0],
                            [float("inf"), 2.0, 0.0],
                            [float("nan"), 2.0, 3.0],
                            [1.0, float("-inf"), 0.0],
                        ]
                    )
                ],
                "label": [Data(values=[[0], [2], [-100], [0]], dtype="i64")],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
