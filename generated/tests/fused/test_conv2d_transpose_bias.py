"""Generated from fused/conv2d_transpose_bias.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.fused.conv2d_transpose_bias import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "optimized-by-paddle-3",
            vary={
                "x": [Data(values=[[[[1.0, -2.0]]]])],
                "filter": [Data(values=[[[[3.0, 1.0]]]], weight=True)],
                "bias": [Data(values=[1.0])],
            },
            dtypes=[(["x", "filter", "bias"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            attrs={"strides": [1, 2], "fuse_activation": "relu"},
            expect={"out": [[[[4.0, 2.0, 0.0, 0.0]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
