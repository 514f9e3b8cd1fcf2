"""Generated from create/linspace.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.linspace import TRANSLATOR


def _sample(dtype, number, start, stop):
    return paddle.linspace(start, stop, number, dtype)


def _infinite_stop(stop):
    return [paddle.linspace(0, stop, count, "float32") for count in [3, 7]]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["float32", "float64", "int32", "int64"],
                "number": [1, 2, 7, 12],
                "start": [0.0, -7.5, 12.0],
                "stop": [1.0, 3.5, -20.0],
            },
            fed={"number": ["one"], "start": ["one"], "stop": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "fixed",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dtype": ["float32", "int64"], "number": [1, 8], "start": [-7.5], "stop": [10.0]},
            thorough=True,
        ),
        testing.Group(
            "fed-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dtype": ["int64"],
                "number": [9],
                "start": [
                    Data(values=[-9], dtype="i64", dynamic=[]),
                    Data(values=[-1000000000], dtype="i64", dynamic=[]),
                ],
                "stop": [Data(values=[5], dtype="i64", dynamic=[])],
            },
            fed={"number": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"dtype": ["float32"], "number": [0], "start": [0.0], "stop": [1.0]},
            fed={"number": ["one"], "start": ["one"], "stop": ["one"]},
        ),
        testing.Group(
            "infinite-stop",
            calls={"pir": _infinite_stop, "legacy": _infinite_stop},
            vary={"stop": [float("inf")]},
            fed={"stop": ["one"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
