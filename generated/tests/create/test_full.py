"""Generated from create/full.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.full import TRANSLATOR


def _sample(dtype, shape, value):
    return paddle.full(shape, value, dtype)


def _bfloat16():
    return paddle.full([2], 1.5, "bfloat16").astype("float32")


def _complex(dtype):
    return paddle.as_real(paddle.full([2], 1.5, dtype))


def _in_place():
    return paddle._C_ops.full_(paddle.ones([2]), [2], 3.0, paddle.float32, paddle.CPUPlace())


def _uninitialized(shape):
    return paddle.empty(shape)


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
        testing.Group(
            "fraction-is-true",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["bool"], "shape": [[2]], "value": [Data(values=[0.5])]},
            dtypes=[(["value"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "narrow-dtypes",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["float16", "uint8", "int16"], "shape": [[2]], "value": [3]},
            fed={"shape": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "bfloat16",
            calls={"pir": _bfloat16, "legacy": _bfloat16},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"dtype": ["complex64", "complex128"]},
            thorough=True,
        ),
        testing.Group(
            "in-place",
            calls={"pir": _in_place},
        ),
        testing.Group(
            "uninitialized",
            calls={"pir": _uninitialized, "legacy": _uninitialized},
            vary={"shape": [[2]]},
            fed={"shape": ["tensor", "list"]},
            expect={"out": [0, 0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
