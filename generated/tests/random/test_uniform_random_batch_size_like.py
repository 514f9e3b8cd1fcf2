"""Generated from random/uniform_random_batch_size_like.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.random.uniform_random_batch_size_like import TRANSLATOR


def _sample_pir(input, input_dim_idx, output_dim_idx):
    return paddle._C_ops.uniform_random_batch_size_like(
        input, [40, 50], input_dim_idx, output_dim_idx, 2.0, 9.5, 0, 0, 0, 1.0, paddle.float32
    )


def _sample_legacy(input, input_dim_idx, output_dim_idx):
    return legacy_op(
        "uniform_random_batch_size_like",
        "Out",
        Input=input,
        shape=[40, 50],
        min=2.0,
        max=9.5,
        input_dim_idx=input_dim_idx,
        output_dim_idx=output_dim_idx,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "input": [Data(shape=[30, 35])],
                "input_dim_idx": [0, 1],
                "output_dim_idx": [0, 1],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
