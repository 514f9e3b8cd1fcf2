"""Generated from random/gaussian_random_batch_size_like.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.random.gaussian_random_batch_size_like import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "no-spread",
            vary={
                "input": [Data(shape=[4, 3], dtype="f32")],
                "shape": [[2, -1]],
                "input_dim_idx": [1],
                "output_dim_idx": [1],
                "mean": [2.5],
                "std": [0.0],
            },
            release="2.2",
            expect={"out": [[2.5, 2.5, 2.5], [2.5, 2.5, 2.5]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
