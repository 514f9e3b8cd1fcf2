"""Generated from geometric/send_u_recv.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.geometric.send_u_recv import TRANSLATOR


def _sample(dst_index, reduce_op, size, src_index, x):
    return paddle.geometric.send_u_recv(x, src_index, dst_index, reduce_op.lower(), size)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dst_index": [Data(shape=[7], draw=[0, 3])],
                "reduce_op": ["SUM", "MEAN", "MIN", "MAX"],
                "size": [
                    None,
                    4,
                    Data(values=[6], dtype="i32", dynamic=[]),
                    Data(values=[-1], dtype="i32", dynamic=[]),
                ],
                "src_index": [Data(shape=[7], draw=[0, 4])],
                "x": [Data(shape=[5]), Data(shape=[5, 3]), Data(shape=[5, 2, 3])],
            },
            dtypes=[
                (["dst_index", "src_index"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]}),
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                ),
            ],
            thorough=True,
        ),
        testing.Group(
            "no-edges",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dst_index": [Data(shape=[0], draw=[0, 3])],
                "reduce_op": ["SUM", "MEAN", "MIN", "MAX"],
                "size": [None],
                "src_index": [Data(shape=[0], draw=[0, 4])],
                "x": [Data(shape=[5, 3])],
            },
            dtypes=[
                (["dst_index", "src_index"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "one-receiver",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dst_index": [Data(shape=[7], draw=[0, 0])],
                "reduce_op": ["SUM", "MEAN", "MIN", "MAX"],
                "size": [1],
                "src_index": [Data(shape=[7], draw=[0, 4])],
                "x": [Data(shape=[5])],
            },
            dtypes=[
                (["dst_index", "src_index"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "special-extremes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dst_index": [Data(values=[1, 1], dtype="i32", draw=[0, 3])],
                "reduce_op": ["MAX", "MIN"],
                "size": [None],
                "src_index": [Data(values=[0, 1], dtype="i32", draw=[0, 4])],
                "x": [
                    Data(
                        values=[
                            [float("-inf"), float("inf"), float("nan"), 1, float("nan")],
                            [float("-inf"), float("inf"), float("nan"), float("nan"), 1],
                        ],
                        dtype="f32",
                    )
                ],
            },
            thorough=True,
        ),
        testing.Group(
            "no-edges-to-compare",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dst_index": [Data(shape=[0], draw=[0, 3])],
                "reduce_op": ["MAX"],
                "size": [None],
                "src_index": [Data(shape=[0], draw=[0, 4])],
                "x": [Data(shape=[5, 3])],
            },
            dtypes=[
                (["dst_index", "src_index"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
