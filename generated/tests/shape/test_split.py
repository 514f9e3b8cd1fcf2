"""Generated from shape/split.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.split import TRANSLATOR


def _sample(axis, sections, x):
    return paddle.split(x, sections, axis)


def _equal(axis, num, x):
    return paddle.split(x, num, axis)


def _negative_fed_axis(axis, x):
    return paddle.split(x, [1, 2], axis)[1]


def _empty_piece(x):
    return [*paddle.split(x, [2, 0, 4], 0), *paddle.split(x, [2, 0, -1], 0)]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "sections": [[2, 4], [1, -1, 2], [-1, 5], [2, 0, 4], [6]],
                "x": [Data(shape=[6, 2, 6]), Data(shape=[6, 6])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "u8", "f16"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool", "u8", "f16"],
                    },
                )
            ],
            fed={"sections": ["list"]},
            thorough=True,
        ),
        testing.Group(
            "equal",
            calls={"pir": _equal, "legacy": _equal},
            vary={"axis": [0, -1], "num": [1, 3], "x": [Data(shape=[6, 2, 12])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-axis",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [
                    Data(values=[0], dtype="i32", dynamic=[]),
                    Data(values=1, dtype="i64", dynamic=[]),
                ],
                "sections": [2, [1, -1, 2]],
                "x": [Data(shape=[6, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "negative-fed-axis",
            calls={"pir": _negative_fed_axis},
            vary={
                "axis": [Data(values=-1, dtype="i32")],
                "x": [Data(values=[[1, 2, 3], [4, 5, 6]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            expect={"out": [[2, 3], [5, 6]]},
        ),
        testing.Group(
            "fixed-sizes",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [-1], "sections": [[1, -1, 2]], "x": [Data(shape=[6, 2, 6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-piece",
            calls={"pir": _empty_piece, "legacy": _empty_piece},
            vary={"x": [Data(shape=[6, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
