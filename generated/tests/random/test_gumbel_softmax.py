"""Generated from random/gumbel_softmax.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.random.gumbel_softmax import TRANSLATOR


def _sample(axis, hard, temperature, x):
    return F.gumbel_softmax(x, temperature, hard, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "hard": [False, True],
                "temperature": [1.0, 4.0],
                "x": [Data(shape=[3, 300, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "hard": [True], "temperature": [1.0], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "certain",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "hard": [True, False],
                "temperature": [1.0],
                "x": [Data(values=[[0.0, 90.0, 0.0], [50.0, 0.0, 140.0]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "vector",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "hard": [True],
                "temperature": [1.0],
                "x": [Data(values=[0.0, 90.0, 0.0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
