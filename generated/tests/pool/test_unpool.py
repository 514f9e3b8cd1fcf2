"""Generated from pool/unpool.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.pool.unpool import TRANSLATOR


def _sample(indices, output_size, x):
    return F.max_unpool2d(x, indices, [2, 3], output_size=output_size)


def _fed_size(height, indices, x):
    return F.max_unpool2d(x, indices, [2, 3], output_size=[height, 9])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "indices": [Data(shape=[2, 3, 2, 3], dtype="i32", draw=[0, 11], dynamic=[0, 1])],
                "output_size": [[4, 9], [5, 10]],
                "x": [Data(shape=[2, 3, 2, 3], dynamic=[0, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-size",
            calls={"pir": _fed_size, "legacy": _fed_size},
            vary={
                "height": [Data(values=[5], dtype="i32", dynamic=[])],
                "indices": [Data(shape=[2, 3, 2, 3], dtype="i32", draw=[0, 11], dynamic=[0, 1])],
                "x": [Data(shape=[2, 3, 2, 3], dynamic=[0, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-output-size",
            vary={
                "x": [Data(values=[[[[5, 6]]]], dtype="f32", dynamic=[0, 1])],
                "indices": [Data(values=[[[[5, 2]]]], dtype="i32", dynamic=[0, 1])],
            },
            release="2.1",
            op="legacy unpool",
            attrs={"ksize": [2, 3], "strides": [1, 3], "paddings": [0, 1], "unpooling_type": "max"},
            expect={"out": [[[[0, 0, 6, 0], [0, 5, 0, 0]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
