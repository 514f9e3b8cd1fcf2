"""Generated from index/strided_slice.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.strided_slice import TRANSLATOR


def _sample(axes, ends, starts, strides, x):
    return paddle.strided_slice(x, axes, starts, ends, strides)


def _reversed(x):
    return x[::-1, ::-2]


def _with_index(x):
    return (x[-1, ::2], x[::-1, 2])


def _with_fed_last_index(i, x):
    return x[i, ::2]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1], [1, 0]],
                "ends": [[99, 0], [-1, -5], [5, 1]],
                "starts": [[0, -1], [-5, 4], [1, 99]],
                "strides": [[1, -1], [2, -3], [3, -2]],
                "x": [Data(shape=[6, 7]), Data(shape=[6, 7, 2])],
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
            fed={
                "ends": ["tensor", "list"],
                "starts": ["tensor", "list"],
                "strides": ["tensor", "list"],
            },
            thorough=True,
        ),
        testing.Group(
            "minus-one-backwards",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1]],
                "ends": [[-1, -1]],
                "starts": [[1, 4]],
                "strides": [[1, -1]],
                "x": [Data(shape=[6, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={
                "ends": ["tensor", "list"],
                "starts": ["tensor", "list"],
                "strides": ["tensor", "list"],
            },
        ),
        testing.Group(
            "end-before-the-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1]],
                "ends": [[5, -99]],
                "starts": [[1, 4]],
                "strides": [[2, -1]],
                "x": [Data(shape=[6, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={
                "ends": ["tensor", "list"],
                "starts": ["tensor", "list"],
                "strides": ["tensor", "list"],
            },
        ),
        testing.Group(
            "start-before-the-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1]],
                "ends": [[5, -1]],
                "starts": [[1, -99]],
                "strides": [[2, -1]],
                "x": [Data(shape=[6, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={
                "ends": ["tensor", "list"],
                "starts": ["tensor", "list"],
                "strides": ["tensor", "list"],
            },
        ),
        testing.Group(
            "start-just-before-the-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1]],
                "ends": [[2, -99]],
                "starts": [[0, -2]],
                "strides": [[1, -1]],
                "x": [Data(shape=[2, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={
                "ends": ["tensor", "list"],
                "starts": ["tensor", "list"],
                "strides": ["tensor", "list"],
            },
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[0, 1]],
                "ends": [[2, 3]],
                "starts": [[2, 3]],
                "strides": [[2, -1]],
                "x": [Data(shape=[6, 7])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={
                "ends": ["tensor", "list"],
                "starts": ["tensor", "list"],
                "strides": ["tensor", "list"],
            },
        ),
        testing.Group(
            "reversed",
            calls={"pir": _reversed, "legacy": _reversed},
            vary={"x": [Data(shape=[6, 7])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "with-index",
            calls={"pir": _with_index, "legacy": _with_index},
            vary={"x": [Data(shape=[6, 7])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "with-fed-last-index",
            calls={"legacy": _with_fed_last_index},
            vary={"i": [Data(values=-1, dtype="i64")], "x": [Data(shape=[6, 7])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy-file-of-paddle-3",
            vary={"x": [Data(values=[5, 6, 7], dtype="i32")]},
            release="3.0",
            op="legacy strided_slice",
            attrs={"axes": [0], "starts": [2], "ends": [-1], "strides": [-1]},
            expect={"out": []},
        ),
        testing.Group(
            "open-end-without-release",
            vary={"x": [Data(values=[5, 6, 7], dtype="i32")]},
            release="unknown",
            op="legacy strided_slice",
            attrs={"axes": [0], "starts": [2], "ends": [-2147483648], "strides": [-1]},
            expect={"out": [7, 6, 5]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
