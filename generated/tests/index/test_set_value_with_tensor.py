"""Generated from index/set_value_with_tensor.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import np, paddle
from paddle2ov_ops.index.set_value_with_tensor import TRANSLATOR


def _sample(index, values, x):
    return paddle.static.setitem(x, eval(f"np.s_[{index}]"), values)


def _fed_bounds(i, j, values, x):
    return paddle.static.setitem(x, np.s_[i:j, i], values)


def _fed_last_index(i, values, x):
    return paddle.static.setitem(x, np.s_[i], values)


def _not_in_place(values, x):
    return paddle.slice_scatter(x, values, [1], [0], [5], [2])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "index": ["1, 1:3", ":, ::3", "::-2, -1", "1:, 3:0:-2, :"],
                "values": [
                    Data(shape=[]),
                    Data(shape=[3]),
                    Data(shape=[2, 1]),
                    Data(shape=[1, 1, 1, 2, 3]),
                ],
                "x": [Data(shape=[4, 5, 3])],
            },
            dtypes=[
                (
                    ["values", "x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "new-axis",
            calls={"pir": _sample},
            vary={
                "index": ["1:3, None, 2"],
                "values": [Data(shape=[2, 1, 3])],
                "x": [Data(shape=[4, 5, 3])],
            },
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "whole",
            calls={"pir": _sample},
            vary={"index": ["..."], "values": [Data(shape=[5, 1])], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            calls={"pir": _sample},
            vary={"index": ["1, 2, 0"], "values": [Data(shape=[1])], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"index": ["2:2"], "values": [Data(shape=[3])], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-bounds",
            calls={"pir": _fed_bounds},
            vary={
                "i": [Data(values=1, dtype="i64")],
                "j": [Data(values=-1, dtype="i64")],
                "values": [Data(shape=[2, 3])],
                "x": [Data(shape=[4, 5, 3])],
            },
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-last-index",
            calls={"pir": _fed_last_index},
            vary={
                "i": [Data(values=-1, dtype="i64")],
                "values": [Data(shape=[5, 3])],
                "x": [Data(shape=[4, 5, 3])],
            },
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "not-in-place",
            calls={"pir": _not_in_place},
            vary={"values": [Data(shape=[4, 3, 3])], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["values", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
