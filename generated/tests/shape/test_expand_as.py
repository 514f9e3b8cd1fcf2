"""Generated from shape/expand_as.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.expand_as import TRANSLATOR


def _sample(x, y):
    return paddle.expand_as(x, y)


def _recorded_shape(x):
    return legacy_op("expand_as_v2", "Out", X=x, target_shape=[2, 3, 4])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[3, 1]), Data(shape=[1]), Data(shape=[]), Data(shape=[3, 4])],
                "y": [Data(shape=[3, 4]), Data(shape=[2, 3, 4])],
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
            "recorded-shape",
            calls={"legacy": _recorded_shape},
            vary={"x": [Data(shape=[3, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            vary={
                "x": [Data(values=[[1, 2]], dtype="i32")],
                "y": [Data(shape=[2, 4], dtype="i32")],
            },
            release="1.8",
            op="expand_as",
            expect={"out": [[1, 2, 1, 2], [1, 2, 1, 2]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
