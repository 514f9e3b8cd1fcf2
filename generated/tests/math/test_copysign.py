"""Generated from math/copysign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.copysign import TRANSLATOR


def _sample(x, y):
    return paddle.copysign(x, y)


def _signed_zeros(x, y):
    return 1 / paddle.copysign(x, y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [Data(shape=[]), Data(shape=[4]), Data(shape=[3, 1])],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "i8"],
                        "legacy": ["f32", "f64", "i32", "i64", "i8"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample},
            vary={
                "x": [Data(shape=[8, 1], draw="special")],
                "y": [Data(shape=[8], draw="special")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "signed-zeros",
            calls={"pir": _signed_zeros},
            vary={
                "x": [Data(values=[[2.0], [0.0], [-0.0]])],
                "y": [Data(values=[0.0, -0.0, -1.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy-file",
            vary={"x": [Data(values=[2.0, -3.0])], "y": [Data(values=[-1.0, 1.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy copysign",
            expect={"out": [-2, 3]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
