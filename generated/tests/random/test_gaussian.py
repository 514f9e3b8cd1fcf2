"""Generated from random/gaussian.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.gaussian import TRANSLATOR


def _sample(dtype, mean, seed, shape, std):
    return paddle.tensor.random.gaussian(shape, mean, std, seed, dtype)


def _independent(shape):
    return paddle.randn(shape) - paddle.randn(shape)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32", "float64"],
                "mean": [0.0, -3.0],
                "seed": [0, 7],
                "shape": [[50, 80]],
                "std": [1.0, 2.5],
            },
            fed={"shape": ["tensor", "list"]},
            thorough=True,
            random=True,
        ),
        testing.Group(
            "independent",
            calls={"pir": _independent, "legacy": _independent},
            vary={"shape": [[50, 80]]},
            fed={"shape": ["tensor", "list"]},
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
