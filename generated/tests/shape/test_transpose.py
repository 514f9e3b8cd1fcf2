"""Generated from shape/transpose.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.transpose import TRANSLATOR


def _sample(perm, x):
    return paddle.transpose(x, perm)


def _other_spelling_pir(x):
    return paddle._C_ops.trans_layout(x, [2, 0, 1])


def _other_spelling_legacy(x):
    return legacy_op("transpose", "Out", X=x, axis=[2, 0, 1])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "perm": [[0, 1, 2], [2, 0, 1], [-1, 1, 0]],
                "x": [Data(shape=[2, 3, 4]), Data(shape=[2, 0, 3])],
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
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"perm": [[]], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "high-rank",
            calls={"pir": _sample, "legacy": _sample},
            vary={"perm": [[6, 0, 2, 1, 5, 3, 4]], "x": [Data(shape=[2, 1, 3, 2, 1, 2, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "other-spelling",
            calls={"pir": _other_spelling_pir, "legacy": _other_spelling_legacy},
            vary={"x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
