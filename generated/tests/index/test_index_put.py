"""Generated from index/index_put.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.index_put import TRANSLATOR


def _sample(accumulate, i, j, value, x):
    return paddle.index_put(x, (i, j), value, accumulate)


def _last_duplicate_wins(i, value, x):
    return paddle.index_put(x, (i,), value)


def _computed_mask_and_large_integers(value, x):
    return paddle.index_put(x, (x.astype("float32") > 0,), value)


def _mask_and_added_scalar(i, value, x):
    return paddle.index_put(x, (i,), value, True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "accumulate": [False, True],
                "i": [
                    Data(shape=[2], dtype="i64", draw=[-3, 2]),
                    Data(shape=[5, 1], dtype="i64", draw=[-3, 2]),
                ],
                "j": [
                    Data(shape=[2], dtype="i64", draw=[-4, 3]),
                    Data(shape=[5, 2], dtype="i32", draw=[-4, 3]),
                ],
                "value": [Data(shape=[]), Data(shape=[1]), Data(shape=[2])],
                "x": [Data(shape=[3, 4]), Data(shape=[3, 4, 2])],
            },
            dtypes=[
                (
                    ["value", "x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "f16"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool", "f16"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "last-duplicate-wins",
            calls={"pir": _last_duplicate_wins, "legacy": _last_duplicate_wins},
            vary={
                "i": [Data(shape=[9], dtype="i64", draw=[0, 2])],
                "value": [Data(shape=[9, 4])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["value", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "mask-and-scalar",
            calls={"pir": _last_duplicate_wins, "legacy": _last_duplicate_wins},
            vary={
                "i": [Data(values=[True, False, False, True], dtype="bool")],
                "value": [Data(shape=[])],
                "x": [Data(shape=[4, 4, 2])],
            },
            dtypes=[(["value", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "computed-mask-and-large-integers",
            calls={
                "pir": _computed_mask_and_large_integers,
                "legacy": _computed_mask_and_large_integers,
            },
            vary={"value": [Data(shape=[], draw="large")], "x": [Data(shape=[3, 4], draw="large")]},
            dtypes=[(["value", "x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "mask-and-added-scalar",
            calls={"pir": _mask_and_added_scalar, "legacy": _mask_and_added_scalar},
            vary={
                "i": [Data(shape=[3, 4], dtype="bool")],
                "value": [Data(shape=[])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["value", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "mask-and-values",
            calls={"pir": _last_duplicate_wins, "legacy": _last_duplicate_wins},
            vary={
                "i": [Data(values=[[True, False, True], [False, True, False]], dtype="bool")],
                "value": [Data(shape=[3])],
                "x": [Data(shape=[2, 3])],
            },
            dtypes=[(["value", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "mask-and-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "accumulate": [False, True],
                "i": [Data(values=[True, False, True], dtype="bool")],
                "j": [Data(shape=[2], dtype="i64", draw=[-4, 3])],
                "value": [Data(shape=[2])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["value", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nothing-selected",
            calls={"pir": _last_duplicate_wins, "legacy": _last_duplicate_wins},
            vary={
                "i": [Data(values=[False, False, False], dtype="bool")],
                "value": [Data(shape=[4])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["value", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
