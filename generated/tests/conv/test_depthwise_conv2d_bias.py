"""Generated from conv/depthwise_conv2d_bias.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.conv.depthwise_conv2d_bias import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "unbiased",
            vary={
                "input": [Data(values=[[[[1, 2, 3]], [[4, 5, 6]]]], dtype="f32")],
                "filter": [Data(values=[[[[1, 10]]], [[[2, -1]]]], dtype="f32", weight=True)],
            },
            release="3.3",
            attrs={"groups": 2},
            expect={"out": [[[[21, 32]], [[3, 4]]]]},
        ),
        testing.Group(
            "biased",
            vary={
                "input": [Data(values=[[[[1, 2, 3]], [[4, 5, 6]]]], dtype="f32")],
                "filter": [Data(values=[[[[1, 10]]], [[[2, -1]]]], dtype="f32", weight=True)],
                "bias": [Data(values=[100, 200], dtype="f32")],
            },
            release="3.3",
            attrs={"groups": 2},
            expect={"out": [[[[121, 132]], [[203, 204]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
