"""Generated from product/addmm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.product.addmm import TRANSLATOR


def _sample(alpha, beta, input, x, y):
    return paddle.addmm(input, x, y, beta=beta, alpha=alpha)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "alpha": [1.0, -0.5],
                "beta": [1.0, 0.0, 2.5],
                "input": [
                    Data(shape=[2, 4], dynamic=[]),
                    Data(shape=[1, 4], dynamic=[]),
                    Data(shape=[2, 1], dynamic=[]),
                    Data(shape=[4], dynamic=[]),
                ],
                "x": [Data(shape=[2, 3], dynamic=[])],
                "y": [Data(shape=[3, 4], dynamic=[])],
            },
            dtypes=[(["input", "x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "addend-unread",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "alpha": [1.0],
                "beta": [0.0],
                "input": [Data(shape=[2, 4], draw="special", dynamic=[])],
                "x": [Data(shape=[2, 3], dynamic=[])],
                "y": [Data(shape=[3, 4], dynamic=[])],
            },
            dtypes=[(["input", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
