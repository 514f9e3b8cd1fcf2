"""Generated from layer/embedding.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.layer.embedding import TRANSLATOR


def _sample(padding_idx, sparse, weight, x):
    return F.embedding(x, weight, padding_idx=padding_idx, sparse=sparse)


def _complex(weight, x):
    return paddle.as_real(paddle._C_ops.embedding(x, paddle.as_complex(weight), 1, False))


def _scaled_gradient(weight, x):
    return F.embedding(x, weight, padding_idx=2, scale_grad_by_freq=True)


def _first_version(padding_idx, weight, x):
    return legacy_op("lookup_table", dict(Out="float32"), Ids=x, W=weight, padding_idx=padding_idx)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "padding_idx": [None, 0, -2],
                "sparse": [False, True],
                "weight": [
                    Data(shape=[4, 3], dtype="f32", weight=True),
                    Data(shape=[4, 5], dtype="f64", weight=True),
                ],
                "x": [
                    Data(shape=[9], draw=[0, 3]),
                    Data(shape=[3, 4], draw=[0, 3]),
                    Data(shape=[2, 5, 1], draw=[0, 3]),
                ],
            },
            dtypes=[(["x"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "weight": [Data(shape=[4, 3, 2], dtype="f32", weight=True)],
                "x": [Data(shape=[9], draw=[0, 3])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "padding_idx": [None, 1, 2],
                "sparse": [False, True],
                "weight": [Data(shape=[4, 3], dtype="f32", weight=True)],
                "x": [Data(values=2, dtype="i64", draw=[0, 3])],
            },
            thorough=True,
        ),
        testing.Group(
            "no-ids",
            calls={"pir": _sample},
            vary={
                "padding_idx": [1],
                "sparse": [False, True],
                "weight": [Data(shape=[4, 3], dtype="f32", weight=True)],
                "x": [Data(shape=[0, 2], draw=[0, 3])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "scaled-gradient",
            calls={"pir": _scaled_gradient},
            vary={
                "weight": [Data(shape=[4, 3], dtype="f32", weight=True)],
                "x": [Data(shape=[9], draw=[0, 3])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "padding_idx": [-1, 2],
                "weight": [Data(shape=[4, 3], dtype="f32", weight=True)],
                "x": [
                    Data(shape=[9, 1], draw=[0, 3], dynamic=[0]),
                    Data(shape=[3, 4, 1], draw=[0, 3], dynamic=[0]),
                ],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
