"""Generated from fused/self_dp_attention.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.fused.self_dp_attention import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "optimized-by-paddle-2",
            vary={
                "x": [
                    Data(values=[[[[[0.0]], [[0.0]], [[2.0]]], [[[2.0]], [[1.0986123]], [[6.0]]]]])
                ],
                "alpha": [0.5],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            expect={"out": [[[[4.0]], [[5.0]]]]},
        ),
        testing.Group(
            "optimized-by-paddle-3",
            vary={"x": [Data(values=[[[[[1.0]], [[2.0]], [[3.0]]]]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            expect={"out": [[[[3.0]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
