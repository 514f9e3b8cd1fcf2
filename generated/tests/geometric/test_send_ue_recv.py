"""Generated from geometric/send_ue_recv.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.geometric.send_ue_recv import TRANSLATOR


def _sample(dst_index, message_op, reduce_op, size, src_index, x, y):
    operations = (message_op.lower(), reduce_op.lower())
    return paddle.geometric.send_ue_recv(x, y, src_index, dst_index, *operations, size)


def _sample_where(x, y):
    return max(len(x), 2) == max(len(y), 2)


def _ranks_differ(dst_index, src_index, x, y):
    return paddle._C_ops.send_ue_recv(x, y, src_index, dst_index, "MUL", "SUM", [0])[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "dst_index": [Data(shape=[7], draw=[0, 3])],
                "message_op": ["ADD", "MUL"],
                "reduce_op": ["SUM", "MEAN", "MIN", "MAX"],
                "size": [None, 4, Data(values=[6], dtype="i32", dynamic=[])],
                "src_index": [Data(shape=[7], draw=[0, 4])],
                "x": [
                    Data(shape=[5], dynamic=[0]),
                    Data(shape=[5, 3], dynamic=[0]),
                    Data(shape=[5, 2, 3], dynamic=[0]),
                ],
                "y": [
                    Data(shape=[7], dynamic=[0]),
                    Data(shape=[7, 3], dynamic=[0]),
                    Data(shape=[7, 2, 1], dynamic=[0]),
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
        testing.Group(
            "ranks-differ",
            calls={"pir": _ranks_differ},
            vary={
                "dst_index": [Data(shape=[7], draw=[0, 3])],
                "src_index": [Data(shape=[7], draw=[0, 4])],
                "x": [Data(shape=[5, 3], dynamic=[0])],
                "y": [Data(shape=[7, 2, 1], dynamic=[0])],
            },
            dtypes=[
                (["dst_index", "src_index"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["x", "y"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
