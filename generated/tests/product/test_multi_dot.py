"""Generated from product/multi_dot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.product.multi_dot import TRANSLATOR


def _sample(x):
    return paddle.linalg.multi_dot(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    [Data(shape=[2, 3], draw=[-1, 1]), Data(shape=[3, 4], draw=[-1, 1])],
                    [
                        Data(shape=[3], draw=[-1, 1]),
                        Data(shape=[3, 4], draw=[-1, 1]),
                        Data(shape=[4, 2], draw=[-1, 1]),
                    ],
                    [
                        Data(shape=[2, 3], draw=[-1, 1]),
                        Data(shape=[3, 4], draw=[-1, 1]),
                        Data(shape=[4, 5], draw=[-1, 1]),
                        Data(shape=[5], draw=[-1, 1]),
                    ],
                    [
                        Data(shape=[3], draw=[-1, 1]),
                        Data(shape=[3, 4], draw=[-1, 1]),
                        Data(shape=[4], draw=[-1, 1]),
                    ],
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={
                "x": [
                    [
                        Data(values=[1, 2], dtype="f32", draw=[-1, 1]),
                        Data(values=[3, -4], dtype="f32", draw=[-1, 1]),
                    ]
                ]
            },
            release="2.4",
            expect={"out": [-5]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
