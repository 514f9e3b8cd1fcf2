"""Generated from create/diag_embed.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.diag_embed import TRANSLATOR


def _sample(dim1, dim2, input, offset):
    return paddle.diag_embed(input, offset, dim1, dim2)


def _sample_where(dim1, dim2, input):
    return dim1 % (len(input) + 1) != dim2 % (len(input) + 1)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "dim1": [-2, -1, 0],
                "dim2": [-1, 0, 1],
                "input": [Data(shape=[2, 3]), Data(shape=[4, 2, 3])],
                "offset": [0, 1, -2],
            },
            dtypes=[
                (
                    ["input"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "vector",
            calls={"pir": _sample, "legacy": _sample},
            vary={"dim1": [1], "dim2": [0], "input": [Data(shape=[3])], "offset": [1]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
