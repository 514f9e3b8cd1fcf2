"""Generated from logic/equal_all.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.equal_all import TRANSLATOR


def _sample(x, y):
    return paddle.equal_all(x, y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[[1, 2, 3]]), Data(values=[[1, 2, 4]])],
                "y": [
                    Data(values=[[1, 2, 3]]),
                    Data(values=[[1], [2], [3]]),
                    Data(values=[[1, 2]]),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "equal",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[[1, 2, 3]])], "y": [Data(values=[[1, 2, 3]])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=True, dtype="bool")], "y": [Data(values=True, dtype="bool")]},
        ),
        testing.Group(
            "other-rank",
            calls={"pir": _sample},
            vary={"x": [Data(values=[[1, 2, 3]])], "y": [Data(values=[1, 2, 3])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "margin",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[5e-16]), Data(values=[5e-09]), Data(values=[2e-08])],
                "y": [Data(values=[0.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "margin-in-3-0",
            vary={"x": [Data(values=[5e-09])], "y": [Data(values=[0.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            expect={"out": True},
        ),
        testing.Group(
            "margin-in-a-late-legacy-file",
            vary={"x": [Data(values=[5e-09])], "y": [Data(values=[0.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="legacy equal_all",
            expect={"out": False},
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[1.0])], "y": [Data(values=[1.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [True]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
