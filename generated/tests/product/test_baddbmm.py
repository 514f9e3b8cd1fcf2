"""Generated from product/baddbmm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.product.baddbmm import TRANSLATOR


def _sample(alpha, beta, input, x, y):
    return paddle.baddbmm(input, x, y, beta=beta, alpha=alpha)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "alpha": [1.0, -0.5],
                "beta": [1.0, 0.0, 2.5],
                "input": [
                    Data(shape=[5, 2, 4], dynamic=[]),
                    Data(shape=[1, 1, 4], dynamic=[]),
                    Data(shape=[5, 2, 1], dynamic=[]),
                ],
                "x": [Data(shape=[5, 2, 3], dynamic=[])],
                "y": [Data(shape=[5, 3, 4], dynamic=[])],
            },
            dtypes=[(["input", "x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "addend-unread",
            calls={"pir": _sample},
            vary={
                "alpha": [1.0],
                "beta": [0.0],
                "input": [Data(shape=[5, 2, 4], draw="special", dynamic=[])],
                "x": [Data(shape=[5, 2, 3], dynamic=[])],
                "y": [Data(shape=[5, 3, 4], dynamic=[])],
            },
            dtypes=[(["input", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy",
            vary={
                "input": [Data(values=[[[1]]], dynamic=[])],
                "x": [Data(values=[[[1, 2]]], dynamic=[])],
                "y": [Data(values=[[[3], [4]]], dynamic=[])],
                "alpha": [2.0],
                "beta": [3.0],
            },
            dtypes=[(["input", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy baddbmm",
            expect={"out": [[[25]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
