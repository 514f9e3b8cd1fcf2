"""Generated from random/randint.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.random.randint import TRANSLATOR


def _sample(dtype, high, low, shape):
    return paddle.randint(low, high, shape, dtype)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["int32", "int64"], "high": [2, 7], "low": [0, -3], "shape": [[40, 50]]},
            fed={"shape": ["tensor", "list"]},
            thorough=True,
            random=True,
        ),
        testing.Group(
            "wide",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["int32", "int64"],
                "high": [2147483647],
                "low": [0],
                "shape": [[40, 50]],
            },
            fed={"shape": ["tensor", "list"]},
            random=True,
        ),
        testing.Group(
            "wide-and-even",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["int32", "int64"],
                "high": [1700000000],
                "low": [0],
                "shape": [[100, 200]],
            },
            fed={"shape": ["tensor", "list"]},
            random=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["int32", "int64"],
                "high": [1000000002],
                "low": [1000000001],
                "shape": [[3]],
            },
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "too-wide",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["int32", "int64"],
                "high": [2147483647],
                "low": [-5],
                "shape": [[40, 50]],
            },
            fed={"shape": ["tensor", "list"]},
            random=True,
            refused="does not fit in the 32 bits",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
