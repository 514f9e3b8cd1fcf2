"""Generated from create/assign_value.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import np, paddle
from paddle2ov_ops.create.assign_value import TRANSLATOR


def _sample(dtype, values):
    return paddle.assign(np.array(values, dtype))


def _complex():
    return paddle.as_real(paddle.assign(np.array([[1 + 2j], [-3j]], "complex64")))


def _not_in_place():
    return paddle._C_ops.assign_value([2], paddle.float32, [1.5, np.inf], paddle.CPUPlace())


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32", "float64", "int32", "int64", "bool"],
                "values": [3, [16777217, -2, 0], [[1.5, 0], [-2, 4], [5, 6]]],
            },
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
        ),
        testing.Group(
            "not-in-place",
            calls={"pir": _not_in_place},
        ),
        testing.Group(
            "fill",
            release="1.8",
            op="fill",
            attrs={"value": [1.5, 2.0], "shape": [2, 1]},
            expect={"out": [[1.5], [2.0]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
