"""Generated from reduce/logsumexp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.logsumexp import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.logsumexp(x, axis, keepdim)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[], [1], [-1, 0]],
                "keepdim": [False, True],
                "x": [Data(shape=[5, 1]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[], [-1]], "keepdim": [False, True], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[1]], "keepdim": [False, True], "x": [Data(shape=[3, 5], draw="large")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[1]],
                "keepdim": [False, True],
                "x": [
                    Data(
                        values=[
                            [float("nan"), 1.0],
                            [float("-inf"), 1.0],
                            [float("-inf"), float("-inf")],
                            [float("inf"), 1.0],
                        ]
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [[0], [1]], "keepdim": [False, True], "x": [Data(shape=[2, 0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[0.0, 0.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"axis": [0], "reduce_all": True},
            expect={"out": [0.693147]},
        ),
        testing.Group(
            "legacy-file",
            vary={"x": [Data(values=[[0.0], [0.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy logsumexp",
            expect={"out": 0.693147},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
