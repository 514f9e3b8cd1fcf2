"""Generated from index/index_sample.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.index_sample import TRANSLATOR


def _sample(index, x):
    return paddle.index_sample(x, index)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [
                    Data(shape=[3, 1], draw=[0, 3]),
                    Data(shape=[3, 6], dtype="i32", draw=[0, 3]),
                ],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                ),
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
