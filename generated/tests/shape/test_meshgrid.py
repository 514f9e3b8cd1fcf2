"""Generated from shape/meshgrid.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.meshgrid import TRANSLATOR


def _sample(inputs):
    return paddle.meshgrid(*inputs)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "inputs": [
                    [Data(shape=[2]), Data(shape=[3])],
                    [Data(shape=[4]), Data(shape=[1]), Data(shape=[2])],
                    [Data(shape=[]), Data(shape=[3])],
                ]
            },
            dtypes=[
                (
                    ["inputs"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"inputs": [[Data(shape=[2]), Data(shape=[0])]]},
            dtypes=[(["inputs"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
