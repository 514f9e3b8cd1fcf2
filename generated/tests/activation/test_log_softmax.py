"""Generated from activation/log_softmax.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.activation.log_softmax import TRANSLATOR


def _sample(axis, x):
    return F.log_softmax(x, axis)


def _sample_where(axis, x):
    return -len(x) <= axis < len(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [-1, 0, 1, -2],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4]), Data(shape=[2, 3, 4, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [-1], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [-1], "x": [Data(shape=[0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "far-apart",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0, 1], "x": [Data(shape=[3, 20], draw=[-60, 60])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "masked",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1],
                "x": [
                    Data(
                        values=[
                            [1.0, float("-inf"), 2.0],
                            [-1000000000.0, 0.5, -1000000000.0],
                            [float("-inf"), float("-inf"), float("-inf")],
                        ]
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "unsound",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, 1],
                "x": [
                    Data(
                        values=[
                            [1, float("nan"), 2],
                            [float("nan"), 1, 2],
                            [1, float("inf"), 2],
                            [1, 1, 1],
                            [0, 3, 2],
                        ],
                        dtype="f32",
                    )
                ],
            },
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
