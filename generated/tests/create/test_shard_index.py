"""Generated from create/shard_index.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.shard_index import TRANSLATOR


def _sample(ignore_value, index_num, input, nshards, shard_id):
    return paddle.shard_index(input, index_num, nshards, shard_id, ignore_value)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ignore_value": [-1, 77],
                "index_num": [10, 12],
                "input": [
                    Data(shape=[20, 1], draw=[0, 9], dynamic=[0]),
                    Data(shape=[8, 3, 1], draw=[0, 9], dynamic=[0]),
                ],
                "nshards": [2, 3],
                "shard_id": [0, 1],
            },
            dtypes=[(["input"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ignore_value": [-1],
                "index_num": [2000000002],
                "input": [
                    Data(
                        values=[[1000000000], [1000000001], [2000000001]], draw=[0, 9], dynamic=[0]
                    )
                ],
                "nshards": [2],
                "shard_id": [1],
            },
            dtypes=[(["input"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
