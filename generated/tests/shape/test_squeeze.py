"""Generated from shape/squeeze.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.squeeze import TRANSLATOR


def _sample(axis, x):
    return paddle.squeeze(x, axis)


def _after_a_promotion(x):
    return paddle.squeeze(paddle.log1p(x), [0])


def _all_axes(x):
    return paddle.squeeze(x)


def _dropped_axis_is_larger(count, x):
    return paddle.squeeze(x[:, :count], [1])


def _kept_axis_is_one(count, x):
    return paddle.squeeze(x[:count])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[0], [-1, 0], [2, 2]],
                "x": [Data(shape=[1, 3, 1]), Data(shape=[1, 1, 1]), Data(shape=[1, 0, 1, 2, 1])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "after-a-promotion",
            calls={"pir": _after_a_promotion},
            vary={"x": [Data(values=[[1, 5]], dtype="i32")]},
            refused="records another dtype",
        ),
        testing.Group(
            "after-a-promotion-to-fewer-bytes",
            calls={"pir": _after_a_promotion},
            vary={"x": [Data(values=[[1, 5]], dtype="i64", dynamic=[1])]},
        ),
        testing.Group(
            "all-axes",
            calls={"pir": _all_axes, "legacy": _all_axes},
            vary={"x": [Data(shape=[1, 3, 1, 2], dynamic=[1, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "all-to-zero-d",
            calls={"pir": _all_axes, "legacy": _all_axes},
            vary={"x": [Data(shape=[1, 1], dynamic=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "all-but-a-dynamic-axis",
            calls={"pir": _all_axes, "legacy": _all_axes},
            vary={"x": [Data(shape=[3, 1], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "larger-axis-stays",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[0], [1, 2]], "x": [Data(shape=[2, 1, 3], dynamic=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[0]], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-axes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [
                    Data(values=[-1], dtype="i32", dynamic=[]),
                    Data(values=[3, 1], dtype="i64", dynamic=[]),
                ],
                "x": [Data(shape=[2, 1, 4, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-axes-to-zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [Data(values=[0], dtype="i32", dynamic=[])], "x": [Data(shape=[1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-axis-is-larger",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [Data(values=[2], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 1, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="another rank",
        ),
        testing.Group(
            "dropped-axis-is-larger",
            calls={"pir": _dropped_axis_is_larger, "legacy": _dropped_axis_is_larger},
            vary={
                "count": [Data(values=[2], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 4, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="another rank",
        ),
        testing.Group(
            "kept-axis-is-one",
            calls={"pir": _kept_axis_is_one, "legacy": _kept_axis_is_one},
            vary={"count": [Data(values=[1], dtype="i32", dynamic=[])], "x": [Data(shape=[4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="another rank",
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[[7]], dtype="i32")], "axis": [[0, 1]]},
            release="2.4",
            op="squeeze",
            expect={"out": [7]},
        ),
        testing.Group(
            "all-to-one-element",
            vary={"x": [Data(values=[[7]], dtype="i32", dynamic=[])], "axis": [[]]},
            release="2.4",
            op="squeeze2",
            expect={"out": [7]},
        ),
        testing.Group(
            "one-of-two-dynamic-axes",
            vary={"x": [Data(values=[[[1, 2]], [[3, 4]]], dtype="i32")], "axis": [[0, 1]]},
            release="2.6",
            op="squeeze2",
            expect={"out": [[1, 2], [3, 4]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
