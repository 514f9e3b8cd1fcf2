"""Generated from create/full_like.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.create.full_like import TRANSLATOR


def _sample(dtype, value, x):
    return paddle.full_like(x, value, dtype)


def _fill_pir(value, x):
    return paddle._C_ops.fill_(x, value)


def _fill_legacy(value, x):
    return legacy_op("fill_any", "Out", X=x, value=value)


def _fed_value(value, x):
    return paddle._C_ops.full_like(x, value, paddle.float32, paddle.CPUPlace())


def _zeros(spelling, x):
    return legacy_op(spelling, "Out", X=x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": [None, "float32", "int64", "bool"],
                "value": [0, 1, -2.5],
                "x": [Data(shape=[]), Data(shape=[2, 3]), Data(shape=[0, 2])],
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
            "non-finite",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": [None], "value": [float("inf"), float("-inf")], "x": [Data(shape=[2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fill",
            calls={"pir": _fill_pir, "legacy": _fill_legacy},
            vary={"value": [-2.5], "x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-value",
            calls={"pir": _fed_value},
            vary={"value": [Data(values=[1.5], dtype="f32")], "x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zeros",
            calls={"legacy": _zeros},
            vary={"spelling": ["fill_zeros_like", "fill_zeros_like2"], "x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
