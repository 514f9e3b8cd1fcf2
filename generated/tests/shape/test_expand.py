"""Generated from shape/expand.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.expand import TRANSLATOR


def _sample(shape, x):
    return paddle.expand(x, shape)


def _sample_where(shape, x):
    return -1 not in shape[: len(shape) - len(x)]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "shape": [[3, 4], [2, -1, 5], [3, -1], [2, 3, 1]],
                "x": [Data(shape=[3, 1]), Data(shape=[1]), Data(shape=[])],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            fed={"shape": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"legacy": _sample},
            vary={"shape": [[]], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "to-empty",
            calls={"pir": _sample},
            vary={"shape": [[0, 3]], "x": [Data(shape=[1, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shape": ["tensor", "list"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
