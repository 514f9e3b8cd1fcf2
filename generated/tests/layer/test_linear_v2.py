"""Generated from layer/linear_v2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.layer.linear_v2 import TRANSLATOR


def _sample(bias, input, transpose_weight, weight):
    return paddle._C_ops.linear_v2(input, weight, bias, transpose_weight)


def _sample_where(transpose_weight, weight):
    return weight[int(transpose_weight)] == 3


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            where=_sample_where,
            vary={
                "bias": [Data(shape=[4], weight=True), Data(shape=[1], weight=True)],
                "input": [Data(shape=[3]), Data(shape=[2, 3]), Data(shape=[2, 5, 3])],
                "transpose_weight": [False, True],
                "weight": [Data(shape=[3, 4], weight=True), Data(shape=[4, 3], weight=True)],
            },
            dtypes=[
                (["bias", "input", "weight"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
