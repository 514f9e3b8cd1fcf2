"""Generated from geometric/send_uv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.geometric.send_uv import TRANSLATOR


def _sample(dst_index, message_op, src_index, x, y):
    return paddle.geometric.send_uv(x, y, src_index, dst_index, message_op.lower())


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dst_index": [Data(shape=[7], draw=[0, 3])],
                "message_op": ["ADD", "MUL"],
                "src_index": [Data(shape=[7], draw=[0, 4])],
                "x": [
                    Data(shape=[5], dynamic=[0]),
                    Data(shape=[5, 3], dynamic=[0]),
                    Data(shape=[5, 2, 3], dynamic=[0]),
                ],
                "y": [
                    Data(shape=[4], dynamic=[0]),
                    Data(shape=[4, 3], dynamic=[0]),
                    Data(shape=[4, 2, 1], dynamic=[0]),
                ],
            },
            dtypes=[
                (["dst_index", "src_index"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]}),
                (
                    ["x", "y"],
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
