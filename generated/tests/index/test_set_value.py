"""Generated from index/set_value.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import np, paddle
from paddle2ov_ops.index.set_value import TRANSLATOR


def _sample(index, x):
    return paddle.static.setitem(x, eval(f"np.s_[{index}]"), 7)


def _array(x):
    return paddle.static.setitem(x, np.s_[1:3, 2], np.array([[1.5, -np.inf, 3]], "float32"))


def _complex(x):
    return paddle.as_real(paddle.static.setitem(paddle.as_complex(x), np.s_[1:, 2], 1 - 2j))


def _large_integer(x):
    return paddle.static.setitem(x, 1, 2**31 - 3)


def _fed_bounds(i, j, x):
    return paddle.static.setitem(x, np.s_[i, 1:j], 7)


def _fed_step(i, x):
    return paddle.static.setitem(x, np.s_[:, 1:-1:i], 7)


def _tensor(tensor, x):
    return paddle.static.setitem(x, np.s_[::-2, 1], tensor)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [
                    "1",
                    "-1, 1:-1",
                    ":, ::2",
                    "::-1, 3:0:-2",
                    "..., None, 1",
                    "1, 2, -2",
                    "...",
                    "2:2",
                    "1:, -4:99, :2",
                ],
                "x": [Data(shape=[4, 5, 3])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "u8", "i8", "i16", "f16"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool", "f16"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "array",
            calls={"pir": _array, "legacy": _array},
            vary={"x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[3, 4, 2], dynamic=[0, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large-integer",
            calls={"pir": _large_integer, "legacy": _large_integer},
            vary={"x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "fed-bounds",
            calls={"pir": _fed_bounds, "legacy": _fed_bounds},
            vary={
                "i": [Data(values=-2, dtype="i64")],
                "j": [Data(values=-1, dtype="i64")],
                "x": [Data(shape=[4, 5, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-step",
            calls={"pir": _fed_step, "legacy": _fed_step},
            vary={"i": [Data(values=2, dtype="i64")], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "start-before-the-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={"index": ["-99::-1"], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "tensor",
            calls={"legacy": _tensor},
            vary={"tensor": [Data(shape=[2, 3])], "x": [Data(shape=[4, 5, 3])]},
            dtypes=[(["tensor", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "typed-values",
            vary={"x": [Data(values=[5, 6, 7], dtype="i32")]},
            release="2.4",
            op="legacy set_value",
            attrs={
                "axes": [0],
                "starts": [1],
                "ends": [3],
                "shape": [2],
                "fp32_values": [],
                "int32_values": [8, 9],
            },
            expect={"out": [5, 8, 9]},
        ),
        testing.Group(
            "legacy-file-of-paddle-3",
            vary={"x": [Data(values=[5, 6, 7], dtype="i32")]},
            release="3.0",
            op="legacy set_value",
            attrs={
                "axes": [0],
                "starts": [2],
                "ends": [-1],
                "steps": [-1],
                "shape": [1],
                "values": [9],
            },
            expect={"out": [5, 6, 7]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
