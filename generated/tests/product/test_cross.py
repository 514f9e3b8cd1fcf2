"""Generated from product/cross.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.product.cross import TRANSLATOR


def _sample(axis, x, y):
    return paddle.cross(x, y, axis)


def _sample_where(x, y):
    return x == y


def _complex(x, y):
    return paddle.as_real(paddle.cross(paddle.complex(x, y), paddle.complex(y + 1, x + x), 1))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [9, 1, -1],
                "x": [
                    Data(shape=[2, 3], dynamic=[0]),
                    Data(shape=[3, 3], dynamic=[0]),
                    Data(shape=[2, 3, 4, 3], dynamic=[0]),
                ],
                "y": [
                    Data(shape=[2, 3], dynamic=[0]),
                    Data(shape=[3, 3], dynamic=[0]),
                    Data(shape=[2, 3, 4, 3], dynamic=[0]),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "batch-of-three",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [9],
                "x": [Data(shape=[3, 3], dynamic=[0])],
                "y": [Data(shape=[3, 3], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "batch-of-two",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [9],
                "x": [Data(shape=[2, 3, 3], dynamic=[0])],
                "y": [Data(shape=[2, 3, 3], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "only-the-last-of-three",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [9],
                "x": [Data(shape=[2, 2, 3], dynamic=[0])],
                "y": [Data(shape=[2, 2, 3], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[2, 3], dynamic=[0])], "y": [Data(shape=[2, 3], dynamic=[0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
