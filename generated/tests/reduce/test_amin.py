"""Generated from reduce/amin.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.amin import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.amin(x, axis, keepdim)


def _integers_in_batches(x):
    return paddle.amin(x, 1) * 3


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
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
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
            "one-element",
            vary={"x": [Data(values=[1.0, 3.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"dim": [0], "reduce_all": True},
            expect={"out": [1]},
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[1]],
                "keepdim": [False, True],
                "x": [Data(shape=[6, 9], draw=[2147483000, 2147483647])],
            },
            dtypes=[(["x"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
        ),
        testing.Group(
            "large-negative",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[0]],
                "keepdim": [False, True],
                "x": [Data(shape=[6, 9], draw=[-2147483647, -2147483000])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "infinities",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[1]],
                "keepdim": [False, True],
                "x": [
                    Data(
                        values=[
                            [float("-inf"), float("-inf")],
                            [float("inf"), float("inf")],
                            [float("inf"), float("-inf")],
                            [3.4028234e38, float("inf")],
                        ]
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan",
            calls={"pir": _sample},
            vary={
                "axis": [[1]],
                "keepdim": [False, True],
                "x": [
                    Data(
                        values=[
                            [float("nan"), 1.0],
                            [1.0, float("nan")],
                            [float("inf"), float("-inf")],
                        ]
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan-in-a-late-legacy-file",
            vary={"x": [Data(values=[float("nan"), 1.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy reduce_amin",
            expect={"out": float("nan")},
        ),
        testing.Group(
            "integers-in-batches",
            calls={"pir": _integers_in_batches, "legacy": _integers_in_batches},
            vary={"x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
