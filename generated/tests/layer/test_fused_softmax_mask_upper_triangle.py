"""Generated from layer/fused_softmax_mask_upper_triangle.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.layer.fused_softmax_mask_upper_triangle import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "pir",
            vary={"x": [Data(values=[[[[1, 9, 9], [0, 2, 9], [1, 2, 0]]]], dtype="f32")]},
            release="3.0",
            expect={"out": [[[[1, 0, 0], [0.1192, 0.8808, 0], [0.24473, 0.66524, 0.09003]]]]},
        ),
        testing.Group(
            "legacy",
            vary={"x": [Data(values=[[[[1, 9, 9], [0, 2, 9], [1, 2, 0]]]], dtype="f32")]},
            release="2.6",
            expect={"out": [[[[1, 0, 0], [0.1192, 0.8808, 0], [0.24473, 0.66524, 0.09003]]]]},
        ),
        testing.Group(
            "very-low-scores",
            vary={
                "x": [
                    Data(
                        values=[[[[-1000000000.0, 9], [-1000000000.0, -1000000000.0]]]], dtype="f32"
                    )
                ]
            },
            release="3.0",
            expect={"out": [[[[1, 0], [0.5, 0.5]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
