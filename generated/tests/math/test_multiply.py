"""Generated from math/multiply.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.math.multiply import TRANSLATOR


def _sample(x, y):
    return paddle.multiply(x, y)


def _legacy_axis(x, y):
    return legacy_op("elementwise_mul", "Out", X=x, Y=y, axis=1)


def _legacy_axis_where(x, y):
    return len(x) != len(y) and 4 in (len(x), len(y))


def _complex(x, y):
    a, b = (paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1))
    return paddle.as_real(paddle.multiply(a, b))


def _complex_and_real(x, y):
    z = legacy_op("elementwise_mul", "Out", X=y, Y=paddle.complex(x, 1 - x))
    return legacy_op("as_real", dict(Out="float32"), X=z)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [Data(shape=[]), Data(shape=[4]), Data(shape=[3, 1])],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "legacy-axis",
            calls={"legacy": _legacy_axis},
            where=_legacy_axis_where,
            vary={
                "x": [Data(shape=[2, 3, 4, 5]), Data(shape=[3])],
                "y": [Data(shape=[2, 3, 4, 5]), Data(shape=[3, 4])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[9], draw=[-40000.0, 40000.0])],
                "y": [Data(shape=[9], draw=[-40000.0, 40000.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[2, 3])], "y": [Data(shape=[3])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex-and-real",
            calls={"legacy": _complex_and_real},
            vary={"x": [Data(shape=[2, 3])], "y": [Data(shape=[3])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
