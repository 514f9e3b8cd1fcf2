"""Generated from create/arange.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.arange import TRANSLATOR


def _sample(bounds, dtype):
    return paddle.arange(*[paddle.full([1], bound, dtype) for bound in bounds], dtype)


def _fed(end, start, step):
    return paddle.arange(start, end, step, start.dtype)


def _fed_fractions(end, start, step):
    return paddle.arange(start, end, step, "float32")


def _inclusive(dtype, ranges):
    return [paddle.range(*bounds, dtype=dtype) for bounds in ranges]


def _above_f32_precision(start):
    return paddle.arange(start, start + 7, 3, "int64")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bounds": [[0, 5, 1], [2, 9, 3], [7, -3, -2], [3, 3, 1]],
                "dtype": ["float32", "float64", "int32", "int64"],
            },
            thorough=True,
        ),
        testing.Group(
            "fractions",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bounds": [
                    [0, 1, 0.1],
                    [0.5, 4, 1],
                    [1, -1.1, -0.3],
                    [0, 0.3, 0.1],
                    [0, 3000, 0.1],
                ],
                "dtype": ["float32", "float64"],
            },
            thorough=True,
        ),
        testing.Group(
            "fed",
            calls={"pir": _fed, "legacy": _fed},
            vary={
                "end": [Data(values=9, dynamic=[]), Data(values=[2], dynamic=[])],
                "start": [Data(values=[2], dynamic=[])],
                "step": [Data(values=[3], dynamic=[])],
            },
            dtypes=[
                (
                    ["end", "start", "step"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "fed-fractions",
            calls={"pir": _fed_fractions, "legacy": _fed_fractions},
            vary={
                "end": [
                    Data(values=[-2.1], dynamic=[]),
                    Data(values=[-0.9], dynamic=[]),
                    Data(values=[-4.2], dynamic=[]),
                ],
                "start": [Data(values=[0.0], dynamic=[])],
                "step": [Data(values=[-0.3], dynamic=[]), Data(values=[-0.7], dynamic=[])],
            },
            dtypes=[(["end", "start", "step"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "inclusive",
            calls={"pir": _inclusive},
            vary={
                "dtype": ["float32", "float64", "int64"],
                "ranges": [[[1, 4, 1], [1, 7, 2], [1, 6, 2], [7, 1, -3], [7, 2, -3]]],
            },
            thorough=True,
        ),
        testing.Group(
            "wrong-direction",
            calls={"pir": _sample},
            vary={"bounds": [[5, 0.5, 1.5]], "dtype": ["float32", "float64", "int64"]},
            thorough=True,
        ),
        testing.Group(
            "above-f32-precision",
            calls={"pir": _above_f32_precision, "legacy": _above_f32_precision},
            vary={"start": [Data(values=[1000000001], dtype="i64", dynamic=[])]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
