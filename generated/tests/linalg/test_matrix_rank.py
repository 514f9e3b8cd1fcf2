"""Generated from linalg/matrix_rank.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.matrix_rank import TRANSLATOR


def _sample(hermitian, tol, x):
    return paddle.linalg.matrix_rank(x, tol, hermitian)


def _sample_where(hermitian, x):
    return x[-1] == x[-2] or not hermitian


def _tolerance_for_each(atol_tensor, x):
    return paddle.linalg.matrix_rank(x, atol_tensor)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "hermitian": [False, True],
                "tol": [None, 2.5],
                "x": [
                    Data(shape=[4, 4]),
                    Data(shape=[3, 5, 5]),
                    Data(shape=[2, 5, 3]),
                    Data(shape=[2, 1, 3, 6]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "deficient",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "hermitian": [False],
                "tol": [None],
                "x": [
                    Data(
                        values=[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0], [1.0, 1.0, 1.0]]
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "tolerance-for-each",
            calls={"pir": _tolerance_for_each, "legacy": _tolerance_for_each},
            vary={"atol_tensor": [Data(values=[1.0, 4.0])], "x": [Data(shape=[2, 4, 4])]},
            dtypes=[(["atol_tensor", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "narrow",
            vary={"x": [Data(values=[[1.0, 2.0], [2.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="pir matrix_rank",
            expect={"out": 1},
        ),
        testing.Group(
            "narrow-with-tensor",
            vary={"x": [Data(values=[[1.0, 0.0], [0.0, 4.0]])], "atol_tensor": [Data(values=2.0)]},
            dtypes=[(["x", "atol_tensor"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="matrix_rank_tol",
            attrs={"use_default_tol": False},
            expect={"out": 1},
        ),
        testing.Group(
            "wide-in-legacy",
            vary={"x": [Data(values=[[1.0, 2.0], [2.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="legacy matrix_rank",
            expect={"out": 1},
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[[1.0, 2.0], [2.0, 5.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [2]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
