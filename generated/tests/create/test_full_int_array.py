"""Generated from create/full_int_array.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.full_int_array import TRANSLATOR


def _sample(value):
    return paddle._C_ops.full_int_array(value, paddle.base.core.DataType.INT64, paddle.CPUPlace())


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={"value": [[], [-1], [2, 16777217]]},
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
