"""Generated from random/randperm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.randperm import TRANSLATOR


def _sample(dtype, n):
    return paddle.randperm(n, dtype)


def _each_once(n):
    return paddle.sort(paddle.randperm(n))


def _independent(n):
    return paddle.randperm(n) - paddle.randperm(n)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["int32", "int64", "float32", "float64"], "n": [2000]},
            thorough=True,
            random=True,
        ),
        testing.Group(
            "each-once",
            calls={"pir": _each_once, "legacy": _each_once},
            vary={"n": [1, 50]},
            thorough=True,
        ),
        testing.Group(
            "independent",
            calls={"pir": _independent, "legacy": _independent},
            vary={"n": [2000]},
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
