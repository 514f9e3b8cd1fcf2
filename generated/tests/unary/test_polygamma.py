"""Generated from unary/polygamma.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.polygamma import TRANSLATOR


def _sample(n, x):
    return paddle.polygamma(x, n)


def _order_zero(x):
    return paddle._C_ops.polygamma(x, 0)


def _digits(rough, x):
    return (paddle.polygamma(x, 6) / rough - 1) * 20


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "n": [1, 2, 3, 6],
                "x": [
                    Data(shape=[], draw=[0.1, 12]),
                    Data(shape=[5], draw=[0.1, 12]),
                    Data(shape=[2, 3, 4], draw=[0.1, 12]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "order-zero",
            calls={"pir": _order_zero},
            vary={"x": [Data(shape=[], draw=[0.1, 12])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="is not positive",
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample, "legacy": _sample},
            vary={"n": [1, 2, 3], "x": [Data(values=[-0.3, -2.6, -7.9, -30.25], draw=[0.1, 12])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "poles",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "n": [1, 2],
                "x": [Data(values=[0.0, -1.0, -4.0, float("-inf"), float("inf")], draw=[0.1, 12])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "digits",
            calls={"pir": _digits, "legacy": _digits},
            vary={
                "rough": [Data(values=[-0.000654, -5.12e-05], dtype="f64")],
                "x": [Data(values=[8.0, 12.0], dtype="f64", draw=[0.1, 12])],
            },
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
