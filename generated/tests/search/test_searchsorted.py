"""Generated from search/searchsorted.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.searchsorted import TRANSLATOR


def _sample(out_int32, right, sorted_sequence, values):
    return paddle.searchsorted(paddle.sort(sorted_sequence), values, out_int32, right)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [
                    Data(shape=[7], draw="repeating"),
                    Data(shape=[2, 3, 6], draw="repeating"),
                ],
                "values": [Data(shape=[2, 3, 4], draw="repeating")],
            },
            dtypes=[
                (
                    ["sorted_sequence", "values"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "empty-sequence",
            calls={"legacy": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [Data(shape=[0], draw="repeating")],
                "values": [Data(shape=[2, 3], draw="repeating")],
            },
            dtypes=[(["sorted_sequence", "values"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [Data(shape=[7], draw="repeating")],
                "values": [Data(shape=[2, 3, 4], draw="special")],
            },
            dtypes=[(["sorted_sequence", "values"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "reals-among-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [Data(values=[-2, 0, 1, 2], dtype="i64", draw="repeating")],
                "values": [Data(values=[-1.5, 0.5, 1, 2.5], dtype="f32", draw="repeating")],
            },
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [
                    Data(values=[2000000000, 2000000001, 2000000002], dtype="i64", draw="repeating")
                ],
                "values": [Data(values=[2000000001, 2000000002], dtype="i32", draw="repeating")],
            },
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [Data(shape=[7], draw="repeating")],
                "values": [Data(shape=[], draw="repeating")],
            },
            dtypes=[(["sorted_sequence", "values"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "out_int32": [False, True],
                "right": [False, True],
                "sorted_sequence": [Data(shape=[7], draw="repeating")],
                "values": [Data(shape=[0, 2], draw="repeating")],
            },
            dtypes=[(["sorted_sequence", "values"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
