"""Generated from reduce/reduce_as.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.reduce_as import TRANSLATOR


def _sample(target, x):
    return paddle.reduce_as(x, target)


def _narrow_dtype_and_dynamic_shapes(n, x):
    return paddle.reduce_as(x, x[:n])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "target": [
                    Data(shape=[]),
                    Data(shape=[4]),
                    Data(shape=[3, 1]),
                    Data(shape=[2, 1, 4]),
                    Data(shape=[2, 3, 4]),
                ],
                "x": [Data(shape=[2, 3, 4])],
            },
            dtypes=[
                (["target", "x"], {"pir": ["f32", "f64", "i64"], "legacy": ["f32", "f64", "i64"]})
            ],
            thorough=True,
        ),
        testing.Group(
            "narrow-dtypes",
            calls={"pir": _sample},
            vary={
                "target": [
                    Data(shape=[4], dynamic=[]),
                    Data(shape=[2, 1, 4], dynamic=[]),
                    Data(shape=[2, 3, 4], dynamic=[]),
                ],
                "x": [Data(shape=[2, 3, 4], dynamic=[])],
            },
            dtypes=[(["target", "x"], {"pir": ["i32", "bool"], "legacy": ["i32", "bool"]})],
            thorough=True,
        ),
        testing.Group(
            "narrow-dtype-and-dynamic-shapes",
            calls={"pir": _narrow_dtype_and_dynamic_shapes},
            vary={"n": [Data(values=1, dtype="i32")], "x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
            refused="depends on whether the two shapes are equal",
        ),
        testing.Group(
            "legacy-file",
            vary={"x": [Data(values=[[1.0], [5.0]])], "target": [Data(shape=[1])]},
            dtypes=[(["x", "target"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy reduce_as",
            expect={"out": [6]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
