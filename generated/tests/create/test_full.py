"""Generated from create/full.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.full import TRANSLATOR


def _sample(dtype, shape, value):
    return paddle.full(shape, value, dtype)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32", "float64", "int32", "int64", "bool"],
                "shape": [[], [1], [2, 3], [40, 50], [0, 2]],
                "value": [0, 3, -2.5],
            },
            fed={"shape": ["tensor", "list"], "value": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "above-f32-precision",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["int64"], "shape": [[2]], "value": [16777217]},
            fed={"shape": ["tensor", "list"], "value": ["tensor"]},
        ),
        testing.Group(
            "non-finite",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["float32"], "shape": [[2]], "value": [float("inf"), float("-inf")]},
            fed={"shape": ["tensor", "list"], "value": ["tensor"]},
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
