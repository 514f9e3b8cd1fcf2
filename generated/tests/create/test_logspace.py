"""Generated from create/logspace.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.logspace import TRANSLATOR


def _sample(base, dtype, num, start, stop):
    return paddle.logspace(start, stop, num, base, dtype)


def _sample_where(base, num, start, stop):
    return base > 0 or (start == 0 and stop == 3 and (num == 4))


def _integers(dtype):
    return paddle.logspace(0, 4, 7, 10, dtype)


def _fed_integers(base):
    return paddle.logspace(0, 3, 4, base, "int32")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "base": [10.0, 0.5, -2.0],
                "dtype": ["float32", "float64"],
                "num": [1, 4, 7],
                "start": [0.0, -1.5],
                "stop": [3.0, -2.0],
            },
            fed={"base": ["one"], "num": ["one"], "start": ["one"], "stop": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "integers",
            calls={"pir": _integers, "legacy": _integers},
            vary={"dtype": ["int32", "int64"]},
            thorough=True,
        ),
        testing.Group(
            "fed-integers",
            calls={"pir": _fed_integers, "legacy": _fed_integers},
            vary={"base": [Data(values=[10], dtype="i32", dynamic=[])]},
            refused="integer powers",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
