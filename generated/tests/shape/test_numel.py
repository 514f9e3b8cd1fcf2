"""Generated from shape/numel.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.numel import TRANSLATOR


def _sample(x):
    return paddle.numel(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4]), Data(shape=[2, 0])]
            },
            dtypes=[(["x"], {"pir": ["f32", "i64", "bool"], "legacy": ["f32", "i64", "bool"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[[1, 2, 3], [4, 5, 6]], dtype="i32")]},
            release="2.4",
            expect={"out": [6]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
