"""Generated from math/partial_sum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.math.partial_sum import TRANSLATOR


def _sample(length, start_index, x):
    return legacy_op("partial_sum", "Out", X=x, start_index=start_index, length=length)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "length": [-1, 1, 2],
                "start_index": [0, 1],
                "x": [
                    [
                        Data(shape=[2, 5], dynamic=[0]),
                        Data(shape=[2, 5], dynamic=[0]),
                        Data(shape=[2, 5], dynamic=[0]),
                    ],
                    [Data(shape=[3, 4], dynamic=[0])],
                ],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "translated",
            vary={
                "x": [
                    [
                        Data(values=[[1, 2]], dtype="i32", dynamic=[0]),
                        Data(values=[[3, 4]], dtype="i32", dynamic=[0]),
                    ]
                ],
                "start_index": [1],
            },
            release="3.3",
            expect={"out": [[6]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
